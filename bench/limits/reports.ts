import { pageOf, pdfOf, pictureOf } from './files.js'
import { readDocuments } from './read_documents.js'
import { jobEnded, make, type Stage, type Trial } from './trial.js'

const PAGE = 4000

const PLAINT =
  'The plaintiff lent the defendant Rs. 5,00,000 on 10.01.2024, and relies on Section 18 of the Limitation Act, 1963.'
const LEASE =
  'Under this lease deed the Lessee shall pay the Lessor a monthly rent of Rs. 25,000 from 01.07.2026, and keep the premises in repair.'

async function papersOf(
  stage: Stage,
  characters: number,
  sentence: string,
  count = 1,
): Promise<string[]> {
  const pages = Math.ceil(characters / PAGE)
  return readDocuments(stage, count, {
    file: await pdfOf(pages),
    picture: await pictureOf(100, 100),
    text: pageOf(Math.ceil(characters / pages), sentence),
    source: 'layer',
    pages,
  })
}

/** `report` asks for one on a paper of that length, and waits for it. */
const onPaper =
  (sentence: string, report: (stage: Stage, documentId: string) => Promise<void>) =>
  (characters: number, refused?: RegExp): Trial => ({
    refused,
    worker: true,
    async prepare(stage) {
      const [id] = await papersOf(stage, characters, sentence)
      return () => report(stage, id)
    },
  })

const analysis = onPaper(PLAINT, async (stage, id) => {
  await stage.site.post(`/api/documents/${id}/analysis`, {})
  await jobEnded(
    stage,
    `select failure as cause from document_analysis_reports where document_id = '${id}' and status in ('done', 'failed')`,
  )
  await stage.site.visit(`/document-analysis/${id}`)
})

const contract = onPaper(LEASE, async (stage, documentId) => {
  const id = await make(stage, '/api/contract-reviews', {
    documentId,
    kind: 'lease',
    side: 'second',
  })
  await jobEnded(
    stage,
    `select declined as cause from contract_analysis_history where id = '${id}' and status in ('done', 'declined')`,
  )
  await stage.site.visit(`/enhanced-analyzer/contracts/${id}`)
})

async function assessmentOf(stage: Stage, documentIds: string[]): Promise<string> {
  const id = await make(stage, '/api/assessments', { title: 'Sample' })
  for (const documentId of documentIds)
    await stage.site.post(`/api/assessments/${id}/papers`, { documentId })
  return id
}

async function assess(stage: Stage, documentIds: string[]): Promise<void> {
  const id = await assessmentOf(stage, documentIds)
  await jobEnded(
    stage,
    `select max(failure) as cause from assessment_documents where assessment_id = '${id}' having not bool_or(waiting)`,
  )
  await stage.site.visit(`/case-assessment/${id}`)
}

const assessment = onPaper(PLAINT, (stage, id) => assess(stage, [id]))

const brief = (papers: number, refused?: RegExp): Trial => ({
  refused,
  worker: !refused,
  async prepare(stage) {
    // Each has more dates than the chronology takes.
    const ids = await papersOf(stage, 40_000, PLAINT, papers)
    if (!refused) return () => assess(stage, ids)
    const id = await assessmentOf(stage, ids.slice(1))
    return () => stage.site.post(`/api/assessments/${id}/papers`, { documentId: ids[0] })
  },
})

export const REPORTS: Record<string, Trial> = {
  'analysis of 6,000,000 characters': analysis(6_000_000),
  'analysis past 6,000,000': analysis(6_000_001, /60,00,000/),
  'contract of 500,000 characters': contract(500_000),
  'contract past 500,000': contract(500_001, /5,00,000/),
  'assessment of a paper of 2,990,000 characters': assessment(2_990_000),
  'assessment of a paper past 3,000,000': assessment(3_000_001, /30,00,000/),
  'assessment of 40 papers': brief(40),
  'assessment of 41 papers': brief(41, /40 papers/),
}
