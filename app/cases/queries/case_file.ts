import type { Actor } from '#accounts/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import type { Query } from '#shared/index'
import { RELATIONS, REVERSE_RELATIONS, type Relation } from '../domain/case_choices.js'
import { timelineOf, type TimelineEntry } from '../domain/timeline.js'
import { asCaseRows, type CaseRow } from './case_rows.js'
import type { DueTask } from './open_tasks.js'
import { visibleCases } from './visible_cases.js'

export type CaseNote = { id: string; body: string; createdBy: string; createdAt: Date }
export type CaseTask = {
  id: string
  title: string
  dueDate: CalendarDate | null
  assignedTo: string
  doneAt: Date | null
  version: number
} & Pick<DueTask, 'deadline' | 'link' | 'isStep'>
export type ConnectedCase = CaseRow & { linkId: string; relation: string }

export type CaseFile = {
  notes: CaseNote[]
  tasks: CaseTask[]
  connected: ConnectedCase[]
  timeline: TimelineEntry[]
}

function rowsOf(actor: Actor, caseId: string, table: string): Query {
  return visibleCases(actor)
    .where('cases.id', caseId)
    .join(`${table} as row`, 'row.case_id', 'cases.id')
}

async function connectedCases(actor: Actor, caseId: string): Promise<ConnectedCase[]> {
  const rows: (CaseRow & { linkId: string; relation: Relation; forward: boolean })[] =
    await asCaseRows(visibleCases(actor))
      .joinRaw(
        `join (select id, relation, other_case_id as other, true as forward from case_links where case_id = ?
        union all select id, relation, case_id, false from case_links where other_case_id = ?
      ) as links on links.other = cases.id`,
        [caseId, caseId],
      )
      .select('links.id as linkId', 'links.relation', 'links.forward')
      .orderBy('links.id')
  return rows.map(({ forward, ...row }) => ({
    ...row,
    relation: (forward ? RELATIONS : REVERSE_RELATIONS)[row.relation],
  }))
}

/** What is kept with a case besides its own fields. */
export async function caseFile(actor: Actor, caseId: string): Promise<CaseFile> {
  const of = (table: string): Query => rowsOf(actor, caseId, table)
  const notes: CaseNote[] = await of('case_notes')
    .select('row.id', 'body', 'row.created_by as createdBy', 'row.created_at as createdAt')
    .orderBy('row.id', 'desc')
  const tasks: CaseTask[] = await of('tasks')
    .select(
      'row.id',
      'row.title',
      'due_date as dueDate',
      'row.assigned_to as assignedTo',
      'done_at as doneAt',
      'row.version',
      'deadline',
      'link',
      'is_step as isStep',
    )
    .orderByRaw('done_at desc nulls first, due_date nulls last, row.id')
  const timeline = timelineOf({
    notes,
    tasks,
    hearings: await of('hearings')
      .whereNot('state', 'cancelled')
      .select('date', 'purpose', 'outcome', 'note')
      .orderBy('date'),
    events: await of('case_events')
      .select('row.created_at as at', 'summary', 'user_id as userId')
      .orderBy('at'),
    origin: await visibleCases(actor)
      .where('id', caseId)
      .select('created_at as at', 'created_by as userId', 'filed_date as filed')
      .firstOrFail(),
  })
  return { notes, tasks, timeline, connected: await connectedCases(actor, caseId) }
}
