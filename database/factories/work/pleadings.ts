import type { Actor } from '#accounts/index'
import { addComment, setThreadResolved } from '#documents/actions/keep_comments'
import { orderPaperBook } from '#documents/actions/order_paper_book'
import { reviewDocument } from '#documents/actions/review_document'
import { saveVersion } from '#documents/actions/save_version'
import { shareDocument } from '#documents/actions/share_document'
import { mapParagraphs, plainTextOf } from '#documents/domain/tree/tree'
import { findVersion, type Version } from '#documents/queries/versions'
import { storedDocument } from '#documents/queries/visible_documents'
import { paperBookSchema } from '#documents/schemas/paper_book'
import { commentSchema } from '#documents/schemas/version'
import { addDays } from '#shared/domain/calendar_date'
import { validate } from '#shared/domain/validate'
import { matterOf, opponentIn, type Demo } from '../demo.js'
import { PROCEEDINGS } from '../forums.js'
import type { Matter } from '../matter.js'
import { finishJobs } from './finish_jobs.js'
import { describe, fill, textFile, typedAgo, upload } from './papers.js'

const current = async (actor: Actor, id: string): Promise<Version> =>
  findVersion(await storedDocument(actor, id), null)

/** Saves `base` with some words changed. */
async function reword(
  actor: Actor,
  id: string,
  base: Version,
  [before, after, changeDescription]: string[],
): Promise<void> {
  const blocks = mapParagraphs(base.content.content, (paragraph) => [
    {
      ...paragraph,
      content: paragraph.content?.map((inline) =>
        inline.type === 'text' ? { ...inline, text: inline.text.replace(before, after) } : inline,
      ),
    },
  ])
  const content = { ...base.content, content: blocks }
  await saveVersion(actor, id, { content, baseVersionId: base.id, draft: null, changeDescription })
}

async function remark(actor: Actor, id: string, words: string, comment: object): Promise<string> {
  const { id: versionId, content } = await current(actor, id)
  const start = plainTextOf(content).indexOf(words)
  const on = { versionId, start, end: start + words.length }
  return addComment(actor, id, validate(commentSchema, { ...comment, on }))
}

/** Two advocates work on it at once, and their changes merge by themselves. */
async function writtenStatement({ actors, today }: Demo, matter: Matter): Promise<string> {
  const { Pune: junior, Mumbai: senior } = actors
  const id = await fill(junior, 'written-statement', matter.id, {
    served_date: typedAgo(17),
    objections:
      'The suit is bad for not joining the carrier, in whose hands the goods were damaged.',
    answers: [
      { paragraph: '1', stand: 'admitted' },
      { paragraph: '2', stand: 'admitted in part', answer: 'Only two lots were ordered.' },
      { paragraph: '3', stand: 'denied', answer: 'No rate of interest was ever agreed.' },
    ],
    facts: [
      'The second lot arrived wet and unfit for use, and was rejected in writing within three days.',
      'This defendant has paid Rs. 1,80,000 for the first lot, and owes nothing more.',
    ].join('\n'),
    place: matter.forum.town,
    deponent: matter.client.name,
    known_paragraphs: '1 to 7',
  })
  const first = await current(junior, id)
  await reword(junior, id, first, ['1,80,000', '1,86,500', 'The sum, from the bank statement'])
  await reword(senior, id, first, [
    'ever agreed',
    'ever agreed, orally or in writing',
    'A fuller denial',
  ])

  const question = await remark(senior, id, 'rejected in writing', {
    content: 'Do we hold this letter? It must be annexed.',
    commentType: 'question',
  })
  const reply = { content: 'Yes. It is Annexure D-1 in the paper book.', parentCommentId: question }
  await addComment(junior, id, validate(commentSchema, reply))
  await setThreadResolved(senior, question, true)
  await remark(senior, id, 'not joining the carrier', {
    content: 'Name the carrier, and give the number of the lorry receipt.',
    commentType: 'suggestion',
  })
  await describe(junior, id, { priority: 'high', dueDate: addDays(today, 4), tags: ['defence'] })
  const asking = { userId: senior.userId, message: 'It is due this week.', forReview: true }
  await shareDocument(junior, id, asking)
  return id
}

/** Two advocates change the same words, and the merge waits for a choice. */
async function adjournment({ actors }: Demo, matter: Matter): Promise<string> {
  const id = await fill(actors.Mumbai, 'adjournment', matter.id, {
    reason:
      'The officer who is to give instructions is in hospital, as the annexed certificate shows.',
    time_sought: 'two weeks',
  })
  const first = await current(actors.Mumbai, id)
  await reword(actors.Thane, id, first, ['two weeks', 'three weeks', 'As the doctor advises'])
  await reword(actors.Mumbai, id, first, ['two weeks', 'four weeks', 'To be safe'])
  return id
}

function rejectionLetter(matter: Matter): string[] {
  return [
    `Date: ${typedAgo(400)}`,
    `To ${opponentIn(matter)}`,
    'Subject: Rejection of the second lot',
    'The second lot reached our godown two days ago. Forty of its sixty cartons were wet, and the goods in them cannot be used. We reject the lot, and ask you to take it back at your own cost.',
    `Yours faithfully, ${matter.client.name}`,
    '(A fictional letter.)',
  ]
}

/** A defence with its versions, comments and paper book, and an application with a merge to finish. */
export async function seedPleadings(demo: Demo): Promise<void> {
  const { Mumbai: senior, Pune: junior, clerk } = demo.actors
  const matter = matterOf(demo, PROCEEDINGS.recovery, 'respondent')
  const caseId = matter.id
  const vakalatnama = await fill(junior, 'vakalatnama', caseId, { place: matter.forum.town })
  const versionId = (await current(senior, vakalatnama)).id
  await reviewDocument(senior, vakalatnama, { verdict: 'approved', comments: null, versionId })
  const letter = await upload(clerk, textFile('Letter of rejection.txt', rejectionLetter(matter)), {
    caseId,
    type: 'correspondence',
    status: 'final',
  })
  const statement = await writtenStatement(demo, matter)
  const application = await adjournment(demo, demo.matters[0])
  const papers = [
    { documentId: statement, title: 'Written statement' },
    { documentId: letter, title: 'Letter of rejection', annexure: true },
    { documentId: vakalatnama, title: 'Vakalatnama' },
  ]
  const book = await orderPaperBook(
    clerk,
    validate(paperBookSchema, { caseId, papers, prefix: 'D' }),
  )
  await finishJobs(vakalatnama, letter, statement, application, book)
}
