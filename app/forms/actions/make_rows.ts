import db from '@adonisjs/lucid/services/db'
import { actorFor, type Actor } from '#accounts/index'
import { FILE_KINDS } from '#shared/domain/file_kinds'
import { Refusal } from '#shared/domain/refusal'
import {
  afterFault,
  isWaitedOut,
  lockUntilCommit,
  mustWindUp,
  storeFile,
  updateRows,
  type Transaction,
} from '#shared/index'
import { fileNameOf, particularsOf } from '../domain/bulk/register.js'
import { press } from '../press/press.js'
import { asRuns, recordsOf, runFolder, type BulkRecord, type Run } from '../queries/runs.js'
import { fileRow } from './file_row.js'
import { finish, running } from './finish_run.js'

export type Row = Pick<BulkRecord, 'id' | 'row' | 'values' | 'caseId'>

const BATCH = 25
/** A run is made a slice at a time, so that it cannot keep another waiting. */
const SLICE_SECONDS = 20

async function finishRow(
  actor: Actor,
  run: Run,
  row: Row,
  printed: Buffer | string,
  trx: Transaction,
): Promise<object> {
  const columns = {
    id: row.id,
    processed_at: new Date(),
    case_id: row.caseId,
    file: null,
    error_message: null,
  }
  if (typeof printed === 'string') return { ...columns, status: 'failed', error_message: printed }
  try {
    // A savepoint, so that a row which is refused leaves no client or case behind.
    const caseId =
      run.opensCases || row.caseId
        ? await trx.transaction((inner) => fileRow(actor, run, row, inner))
        : null
    const kind = run.output === 'docx' ? 'docx' : 'pdf'
    const name = fileNameOf(row.row, particularsOf(run.definition, row.values).addressee, kind)
    const file = await storeFile(
      runFolder(run),
      { name, type: FILE_KINDS[kind].type, bytes: printed },
      String(row.row),
    )
    return { ...columns, status: 'done', case_id: caseId, file }
  } catch (error) {
    if (error instanceof Refusal)
      return { ...columns, status: 'failed', error_message: error.message }
    throw error
  }
}

/** A batch is locked while it is made, and commits whole. If the worker dies it is made again, over the same files. */
function makeBatch(actor: Actor, run: Run): Promise<boolean> {
  return db.transaction(async (trx) => {
    const rows: Row[] = await recordsOf(run, trx)
      .where('status', 'pending')
      .whereExists(running(run.id))
      .select('id', 'row_number as row', 'form_data as values', 'case_id as caseId')
      .orderBy('row_number')
      .limit(BATCH)
      .forUpdate()
      .skipLocked()
    if (rows.length === 0) return false
    const { definition, language, letterhead, output } = run
    const order = {
      definition: { ...definition, texts: { [language]: definition.texts[language] } },
      language,
      letterhead,
      output,
    }
    const printed = await press.run(
      'printRows',
      order,
      rows.map(({ values }) => values),
    )
    const finished: object[] = []
    // Cases take their locks in one order only if one batch of a firm files them at a time.
    if (run.opensCases || rows.some(({ caseId }) => caseId))
      await lockUntilCommit(trx, `bulk_cases:${run.firmId}`)
    for (const [at, row] of rows.entries())
      finished.push(await finishRow(actor, run, row, printed[at], trx))
    await updateRows(trx, { table: 'bulk_records', firmId: run.firmId }, finished, (row) => ({
      ...row,
    }))
    return true
  })
}

async function makeSome(run: Run): Promise<boolean> {
  const actor = await actorFor(run.createdBy, run.firmId)
  if (!actor) throw new Refusal('Whoever started this run has left the firm. Start it again.')
  const until = Date.now() + SLICE_SECONDS * 1000
  const lane = async (): Promise<void> => {
    while ((await makeBatch(actor, run)) && Date.now() < until && !mustWindUp());
  }
  // One more than there are processes, so that each has a batch waiting while the last is stored.
  const lanes = await Promise.allSettled(Array.from({ length: press.options.size + 1 }, lane))
  for (const ended of lanes) if (ended.status === 'rejected') throw ended.reason
  if (await recordsOf(run).where('status', 'pending').select('id').first()) return true
  await finish(run)
  return false
}

/** Makes some of a running run's rows, and says whether to call again. After a few faults the run stops and says why. */
export async function makeSlice(id: string): Promise<boolean> {
  const run: (Run & { faults: number }) | null = await asRuns(running(id)).select('faults').first()
  if (!run) return false
  try {
    return await makeSome(run)
  } catch (error) {
    if (isWaitedOut(error)) throw error
    const otherwise = 'The files could not be made or stored. Nothing is lost: go on with the run.'
    await running(id).update(afterFault(error, run.faults, otherwise))
    throw error
  }
}
