import * as v from 'valibot'
import {
  choice,
  id,
  optionalDate,
  optionalId,
  optionalText,
  requiredText,
  version,
} from '#shared/schemas/fields'
import { PROCEDURE_CATEGORIES } from '../domain/categories.js'
import { omissible } from './calculators/fields.js'
import { procedure } from './procedure.js'

export const PROCEDURE_LIST = {
  views: { all: 'Every subject', ...PROCEDURE_CATEGORIES, ours: 'Our own' },
  sorts: { best: 'Best match', title: 'By title' },
}

export const RUN_LIST = {
  views: {
    running: 'Under way',
    mine: 'With a step of mine',
    late: 'Past a last day',
    over: 'Finished or stopped',
  },
  sorts: { due: 'Next due first', newest: 'Newest first' },
}

const MOST_CASES = 500

const starting = {
  slug: omissible(requiredText('The procedure', 80)),
  advocateId: omissible(optionalId('an advocate')),
  clerkId: omissible(optionalId('a clerk')),
}

export const startSchema = v.object({
  ...starting,
  caseIds: v.pipe(
    v.array(id, 'Choose a case'),
    v.minLength(1, 'Choose a case'),
    v.maxLength(MOST_CASES, `Choose at most ${MOST_CASES} cases at a time`),
  ),
  /** Tells apart two runs of one procedure on one case, such as for two cheques. */
  label: omissible(optionalText('The label', 80)),
})
export type StartInput = v.InferOutput<typeof startSchema>

export const followingSchema = v.object(starting)
export type FollowingInput = v.InferOutput<typeof followingSchema>

export const STEP_STATES = { open: 'To do', done: 'Done', skipped: 'Not needed' }
export type StepState = keyof typeof STEP_STATES

export const stepChangeSchema = v.pipe(
  v.object({
    state: omissible(choice('The state', STEP_STATES)),
    date: omissible(optionalDate('The date')),
    note: omissible(optionalText('The note', 2000)),
    assignedTo: omissible(optionalId('a person')),
    /** The firm's own target, for a step with no deadline. */
    dueDate: omissible(optionalDate('The due date')),
    version,
  }),
  v.forward(
    v.check(({ state, date }) => state !== 'done' || date !== null, 'The date is required'),
    ['date'],
  ),
)
export type StepChange = v.InferOutput<typeof stepChangeSchema>

export const firmProcedureSchema = v.object({
  definition: procedure,
  version: v.nullish(version, null),
})
export type FirmProcedureInput = v.InferOutput<typeof firmProcedureSchema>
