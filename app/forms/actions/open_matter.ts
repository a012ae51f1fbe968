import type { Actor } from '#accounts/index'
import { createCase } from '#cases/index'
import { caseSchema } from '#cases/schemas/case'
import { createClient, firmClients } from '#clients/index'
import { clientSchema } from '#clients/schemas/client'
import { toDecimal } from '#shared/domain/money'
import { validate } from '#shared/domain/validate'
import { lockUntilCommit, type Transaction } from '#shared/index'
import { causeOfForm, namesIn } from '../domain/cause_of_form.js'
import {
  postalFields,
  type Category,
  type FormDefinition,
  type Typed,
} from '../domain/definition.js'
import { readValues } from '../domain/read_values.js'

const CASE_TYPES: Partial<Record<Category, string>> = {
  criminal: 'Criminal',
  cheque: 'Criminal',
  writs: 'Writ Petition',
  family: 'Family Law',
  commercial: 'Commercial',
  banking: 'Commercial',
  property: 'Property',
}

/** The firm's client of exactly this name, who is added if there is none. */
export async function clientNamed(actor: Actor, name: string, trx: Transaction): Promise<string> {
  const find = (): Promise<{ id: string } | null> =>
    firmClients(actor, trx)
      .whereRaw('lower(name) = lower(?)', [name])
      .orderBy('id')
      .select('id')
      .first()
  const found = await find()
  if (found) return found.id
  await lockUntilCommit(trx, `clients_by_name:${actor.firmId}`)
  return ((await find()) ?? (await createClient(actor, validate(clientSchema, { name }), trx))).id
}

/** Opens a case for our client from a form's values. */
export function openMatter(
  actor: Actor,
  form: FormDefinition,
  typed: Typed,
  client: { id: string; name: string },
  trx: Transaction,
): Promise<string> {
  const { values } = readValues(form, typed)
  const first = (name: string): string | undefined => namesIn(values.get(name))[0]
  const claimed = values.get(postalFields(form).sum ?? '')
  const input = validate(caseSchema, {
    ...causeOfForm(form, values, client.name),
    court: first('court') ?? 'Not yet filed',
    caseNumber: first('case_number'),
    caseType: CASE_TYPES[form.category] ?? 'Civil',
    stage: form.title,
    clientId: client.id,
    assignedTo: actor.role === 'clerk' ? null : actor.userId,
    clientReference: typed.loan_account,
    clientBranch: typed.client_branch,
    sumClaimed: claimed?.is === 'amount' ? toDecimal(claimed.paise) : null,
  })
  return createCase(actor, input, trx)
}
