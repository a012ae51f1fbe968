import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { addComputedTasks, lockCases, ownerOfWork, recordEvent, requireAccess } from '#cases/index'
import { insertRows, newId, type Transaction } from '#shared/index'
import { findProcedure, type KnownProcedure } from '../queries/procedures.js'
import { visibleRuns } from '../queries/runs.js'
import type { StartInput } from '../schemas/requests.js'

type Owners = Pick<StartInput, 'advocateId' | 'clerkId'>
type Wanted = { caseId: string; label: string; bulkRecordId?: string }
export type Started = { id: string; caseId: string; existing: boolean }

/**
 * A run for each of `wanted`, with a task for each step. One that is already under way is left as it is.
 * A step goes to the person chosen, or else to the case's advocate, or else to whoever starts it.
 */
export async function openRuns(
  actor: Actor,
  { slug, definition }: KnownProcedure,
  wanted: Wanted[],
  { advocateId, clerkId }: Owners,
  trx: Transaction,
): Promise<Started[]> {
  const cases = await lockCases(
    actor,
    wanted.map(({ caseId }) => caseId),
    trx,
  )
  await requireAccess(actor, cases, advocateId, 'advocateId', trx)
  await requireAccess(actor, cases, clerkId, 'clerkId', trx)
  const running: { id: string; case_id: string; label: string }[] = await visibleRuns(actor, trx)
    .whereIn(
      'cases.id',
      cases.map(({ id }) => id),
    )
    .where({ 'runs.slug': slug, 'runs.status': 'running' })
    .select('runs.id', 'runs.case_id', 'runs.label')

  const runs = wanted.map((each) => {
    const found = running.find((run) => run.case_id === each.caseId && run.label === each.label)
    return { ...each, id: found?.id ?? newId(), existing: Boolean(found) }
  })
  const fresh = runs.filter(({ existing }) => !existing)
  const advocates = new Map<string, string>()
  for (const matter of cases)
    advocates.set(matter.id, advocateId ?? (await ownerOfWork(actor, matter, trx)))
  const steps = fresh.flatMap((run) =>
    definition.steps.map((step, position) => ({ run, step, position, taskId: newId() })),
  )

  await insertRows(trx, 'procedure_runs', fresh, ({ id, caseId, label, bulkRecordId = null }) => ({
    id,
    firm_id: actor.firmId,
    case_id: caseId,
    created_by: actor.userId,
    slug,
    title: definition.title,
    label,
    definition,
    bulk_record_id: bulkRecordId,
  }))
  await addComputedTasks(
    actor,
    steps.map(({ run, step, taskId }) => ({
      id: taskId,
      caseId: run.caseId,
      title: run.label ? `${step.title} (${run.label})` : step.title,
      assignedTo: (step.owner === 'clerk' && clerkId) || advocates.get(run.caseId)!,
      link: `/complete-procedure/${run.id}`,
      isStep: true,
      deadline: null,
      dueDate: null,
      doneAt: null,
    })),
    trx,
  )
  await insertRows(trx, 'procedure_steps', steps, ({ run, step, position, taskId }) => ({
    id: newId(),
    firm_id: actor.firmId,
    run_id: run.id,
    key: step.key,
    position,
    task_id: taskId,
  }))
  for (const { caseId } of fresh)
    await recordEvent(actor, caseId, `Procedure started: ${definition.title}`, trx)
  return runs.map(({ id, caseId, existing }) => ({ id, caseId, existing }))
}

export async function startRuns(
  actor: Actor,
  { slug, caseIds, label, ...owners }: StartInput,
): Promise<Started[]> {
  const procedure = await findProcedure(actor, slug)
  const wanted = [...new Set(caseIds)].map((caseId) => ({ caseId, label: label ?? '' }))
  return db.transaction((trx) => openRuns(actor, procedure, wanted, owners, trx))
}
