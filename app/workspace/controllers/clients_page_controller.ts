import type { HttpContext } from '@adonisjs/core/http'
import { caseList, diaryCounts, type CaseRow } from '#cases/index'
import { caseListSchema } from '#cases/schemas/case'
import { clientList, findClient, type ClientDetails, type ClientRow } from '#clients/index'
import { clientListSchema, type ClientListFilter } from '#clients/schemas/client'
import { todayInIndia } from '#shared/domain/calendar_date'
import type { Paged } from '#shared/domain/paged'
import { validate } from '#shared/domain/validate'
import { page, type Page } from '#shared/index'

type OpenClient = { client: ClientDetails; cases: Paged<CaseRow> }

export default class ClientsPageController {
  /** The list, and beside it the client that the address names. */
  async index(
    ctx: HttpContext,
  ): Promise<
    Page<{ filter: ClientListFilter; clients: Paged<ClientRow>; open: OpenClient | null }>
  > {
    const { actor, params, request } = ctx
    const filter = validate(clientListSchema, request.qs())
    const open = params.id && {
      client: await findClient(actor, params.id),
      cases: await caseList(
        actor,
        validate(caseListSchema, { client: params.id, view: 'all', sort: 'next' }),
        todayInIndia(),
      ),
    }
    return page(ctx, 'workspace/clients', {
      filter,
      clients: await clientList(
        actor,
        filter,
        async () => (await diaryCounts(actor, todayInIndia())).clients,
      ),
      open: open || null,
    })
  }
}
