import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { addComputedTasks, findCase, lockCases, ownerOfWork, recordEvent } from '#cases/index'
import { coversYear } from '#library/domain/courts/holiday'
import { holidaysOfCourt } from '#library/index'
import { Refusal } from '#shared/domain/refusal'
import { newId } from '#shared/index'
import { findRule } from '../content/deadline_rules.js'
import { countDeadline } from '../domain/deadlines/count_deadline.js'
import type { Deadline } from '../domain/deadlines/deadline.js'
import { moveInWords, windowInWords } from '../domain/run_windows.js'
import type { DeadlineInput } from '../schemas/calculators/deadline.js'

/** Allows for the firm's holidays: those of the case's court, or without a case those of all courts. */
export async function deadlineFor(
  actor: Actor | null,
  { rule: name, caseId, ...events }: DeadlineInput,
): Promise<Deadline> {
  if (caseId && !actor) throw Refusal.at('caseId', 'A case needs --as, to say whose it is.')
  const matter = actor && caseId ? await findCase(actor, caseId) : null
  const [rule, holidays] = [
    findRule(name),
    actor ? await holidaysOfCourt(actor, matter?.courtId ?? null) : [],
  ]
  const deadline = countDeadline(rule, events, holidays)
  const year = deadline.lastDay?.slice(0, 4)
  if (year && rule.filed && !coversYear(holidays, year))
    deadline.cautions.push(
      `No holidays of the court are entered for ${year}, so none is allowed for. That can only make the day shown earlier.`,
    )
  return deadline
}

/** Enters a deadline in its case's diary, for the case's advocate. Entering the same one again changes nothing. */
export async function diariseDeadline(actor: Actor, input: DeadlineInput): Promise<string> {
  const { caseId, acknowledged, ...rest } = input
  if (!caseId) throw Refusal.at('caseId', 'Choose the case whose diary it goes in')
  const deadline = await deadlineFor(actor, input)
  const given = Object.entries({ ...rest, acknowledged: acknowledged.join(';'), caseId }).filter(
    (pair): pair is [string, string] => !!pair[1],
  )
  const link = `/advanced-tools/deadline?${new URLSearchParams(given)}`
  return db.transaction(async (trx) => {
    const [matter] = await lockCases(actor, [caseId], trx)
    if (matter.archivedAt)
      throw Refusal.at('caseId', 'This case is archived, and sends no reminders. Restore it first.')
    const same: { id: string } | null = await trx
      .from('tasks')
      .where({ firm_id: actor.firmId, case_id: caseId, link })
      .whereNull('done_at')
      .first()
    if (same) return same.id
    const task = {
      id: newId(),
      caseId,
      title: deadline.title,
      link,
      deadline,
      isStep: false,
      dueDate: null,
      doneAt: null,
    }
    const assignedTo = await ownerOfWork(actor, matter, trx)
    await addComputedTasks(actor, [{ ...task, assignedTo }], trx)
    const move = { step: '', title: deadline.title, from: null, to: windowInWords(deadline) }
    await recordEvent(actor, caseId, `Deadline. ${moveInWords(move)}`, trx)
    return task.id
  })
}
