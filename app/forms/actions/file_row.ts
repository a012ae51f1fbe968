import type { Actor } from '#accounts/index'
import type { Transaction } from '#shared/index'
import type { Typed } from '../domain/definition.js'
import type { Run } from '../queries/runs.js'
import { keepAsDocument, make } from './fill_form.js'
import { type Row } from './make_rows.js'
import { clientNamed, openMatter } from './open_matter.js'

/** Opens the row's case if the run is to, and keeps the form among its case's documents. */
export async function fileRow(
  actor: Actor,
  run: Run,
  { values, caseId }: Pick<Row, 'values' | 'caseId'>,
  trx: Transaction,
): Promise<string | null> {
  if (!caseId && !run.opensCases) return null
  const name = String(
    values.client_name ?? (values.applicants as Typed[] | undefined)?.[0]?.name ?? '',
  )
  const id =
    caseId ??
    (await openMatter(
      actor,
      run.definition,
      values,
      { id: await clientNamed(actor, name, trx), name },
      trx,
    ))
  await keepAsDocument(
    actor,
    { ...run, version: 1 },
    make(run, run.language, values, run.letterhead),
    id,
    trx,
  )
  return id
}
