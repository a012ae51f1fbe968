import * as v from 'valibot'
import type { Actor } from '#accounts/index'
import { inParts } from '#ai/domain/parts'
import { modelTask, type Sitting } from '#ai/index'
import { findPaper } from '#documents/index'
import { keysOf, unfounded } from '#library/domain/particulars/particulars'
import { LANGUAGES } from '#shared/domain/pages/reading'
import { datesOf } from '../actions/check_citations.js'
import { basisOf, figuresIn, hasPlaceholder, vetted } from '../checking/vet.js'
import { countMarks } from '../domain/marks.js'
import { houseStyle } from '../queries/clauses.js'
import type { RevisionOrder } from '../schemas/drafting.js'

/** A line for each that was sent. `kept` counts those left as they were because the model's could not be used. */
export type Revised = { lines: string[]; kept: number; lostFigures: string[] }

const TASKS: Record<RevisionOrder['action'], string> = {
  rewrite: 'Rewrite each passage in clear legal prose, in its own language, with the same meaning.',
  shorten: 'Shorten each passage, in its own language, and lose no fact or submission.',
  translate: `Translate each passage into the brief's language, as its courts write it.`,
}
const MANNER = `Follow the advocate's instructions and house style in the brief. Return every passage under its id. Copy unchanged all dates, sums, quotations, names of cases and acts with their sections and citations, and marks in square brackets. Add nothing.`
/** The reply is as long as the passages, and must not be cut off. */
const MOST_AT_ONCE = 3000

type Passage = { id: number; line: number; text: string }

function batchesOf(lines: string[], size: number): Passage[][] {
  const batches: Passage[][] = []
  let [room, id] = [0, 0]
  for (const [line, whole] of lines.entries())
    for (const text of inParts(whole, size)) {
      if (text.length > room) [room] = [size, batches.push([])]
      batches.at(-1)!.push({ id: id++, line, text })
      room -= text.length
    }
  return batches
}

async function run(
  sitting: Sitting,
  { documentId, action, language, instructions, lines }: RevisionOrder,
): Promise<Revised> {
  const { actor } = sitting
  const [dates, { notes, words }] = [
    await datesOf(actor, (await findPaper(actor, documentId)).caseId),
    await houseStyle(actor),
  ]
  const brief = {
    language: action === 'translate' ? LANGUAGES[language] : undefined,
    instructions,
    houseStyle: { notes, preferredWords: words },
  }
  const reply = v.strictObject({
    passages: v.array(v.strictObject({ id: v.number(), text: v.string() })),
  })
  const [batches, answers] = [
    batchesOf(lines, Math.min(sitting.partSize, MOST_AT_ONCE)),
    lines.map((): string[] => []),
  ]
  for (const [at, batch] of batches.entries()) {
    await sitting.progress(at, batches.length)
    const material = { brief, passages: batch.map(({ id, text }) => ({ id, text })) }
    const { passages } = await sitting.ask({
      instructions: `${TASKS[action]} ${MANNER}`,
      material,
      reply,
    })
    for (const { id, line } of batch)
      answers[line].push(passages.find((passage) => passage.id === id)?.text.trim() ?? '')
  }

  const revised: Revised = { lines: [], kept: 0, lostFigures: [] }
  for (const [at, before] of lines.entries()) {
    const basis = await basisOf(before)
    const after = answers[at].every(Boolean)
      ? await vetted(answers[at].join(' '), basis, dates, true)
      : ''
    // A lost mark would pass off an unverified authority as a verified one.
    const usable =
      after &&
      countMarks(after) >= countMarks(before) &&
      (!hasPlaceholder(after) || hasPlaceholder(before))
    revised.lines.push(usable ? after : before)
    if (!usable) revised.kept++
    const now = usable ? await figuresIn(after) : basis.figures
    revised.lostFigures.push(...unfounded(basis.figures, keysOf(now)).map(({ name }) => name))
  }
  return revised
}

export const revisionTask = modelTask({
  name: 'revise-selection',
  purpose: 'Rewriting, shortening and translating',
  run,
})

export async function startRevision(actor: Actor, order: RevisionOrder): Promise<string> {
  await findPaper(actor, order.documentId)
  return revisionTask.start(actor, order)
}
