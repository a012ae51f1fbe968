import db from '@adonisjs/lucid/services/db'
import { FILE_KINDS } from '#shared/domain/file_kinds'
import { counted, figure } from '#shared/domain/plural'
import {
  openStoredFile,
  scratchFolder,
  storeFromDisk,
  type Query,
  type StoredFile,
  type Transaction,
} from '#shared/index'
import { bindery } from '../press/press.js'
import { countsOf, recordsOf, runFolder, type Run } from '../queries/runs.js'
import { notify } from './notify.js'

export const running = (id: string, trx?: Transaction): Query =>
  (trx ?? db).from('bulk_runs').where({ id, status: 'running' })

async function merge(run: Run): Promise<StoredFile | null> {
  await using scratch = await scratchFolder()
  const paths: string[] = []
  for (const { file } of await recordsOf(run)
    .where('status', 'done')
    .select('file')
    .orderBy('row_number'))
    paths.push(await scratch.put(await openStoredFile(file)))
  if (paths.length === 0) return null
  const path = scratch.newPath()
  await bindery.run('joinFiles', paths, path)
  return await storeFromDisk(`${runFolder(run)}/merged`, {
    name: `${run.title}.pdf`,
    type: FILE_KINDS.pdf.type,
    path,
  })
}

export async function finish(run: Run): Promise<void> {
  const merged = run.output === 'merged' ? await merge(run) : null
  await db.transaction(async (trx) => {
    const ended: unknown[] = await running(run.id, trx).update(
      { status: 'done', completed_at: new Date(), merged_file: merged && JSON.stringify(merged) },
      ['id'],
    )
    if (ended.length === 0) return
    const { done, failed } = await countsOf(run, trx)
    const told = {
      title: `${run.title}: ${figure(done)} made`,
      message: `From ${run.fileName}. ${counted(failed, 'row')} had a problem.`,
      link: `/form-management/bulk/${run.id}`,
    }
    await notify(
      {
        ...told,
        firmId: run.firmId,
        about: { bulk_run_id: run.id },
        to: { userId: run.createdBy },
      },
      trx,
    )
  })
}
