import * as v from 'valibot'
import type { Actor } from '#accounts/index'
import { indianKanoon } from '#config/law_sources'
import { isCalendarDate, type CalendarDate } from '#shared/domain/calendar_date'
import { Refusal } from '#shared/domain/refusal'
import { RateLimit } from '#shared/index'
import type { Snippet } from '../domain/search/snippet.js'
import { downloadJson } from './download.js'

const searchLimit = new RateLimit('indian_kanoon', { requests: 100, duration: '1 hour' })

export type KanoonHit = {
  url: string
  title: string
  court: string
  date: CalendarDate | null
  snippet: Snippet
}

const text = v.nullish(v.string(), '')
const answerSchema = v.union([
  v.object({
    docs: v.array(
      v.object({
        tid: v.pipe(v.unknown(), v.transform(Number), v.integer()),
        title: text,
        headline: text,
        docsource: text,
        publishdate: text,
      }),
    ),
  }),
  v.object({ errmsg: v.string() }),
])

const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  nbsp: ' ',
  '#39': '’',
  '#x27': '’',
}
const plain = (html: string): string =>
  html
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|nbsp|#39|#x27);/g, (_, name: string) => ENTITIES[name])
    .replace(/\s+/g, ' ')

/** The operator pays for each page of results. `page` counts from 1, and the service from 0. */
export async function searchIndianKanoon(
  actor: Actor,
  search: string,
  page: number,
): Promise<KanoonHit[]> {
  const service = indianKanoon()
  if (!service) throw new Refusal('Indian Kanoon is not set up here.', { status: 404 })
  if (!search) throw new Refusal('Type what to search for.')
  await searchLimit.spend(actor.firmId, 'searches')
  const query = new URLSearchParams({ formInput: search, pagenum: String(page - 1) })
  const answer = await downloadJson(`${service.url}/search/?${query}`, answerSchema, {
    method: 'POST',
    redirect: 'error',
    headers: { authorization: `Token ${service.token}` },
  })
  if ('errmsg' in answer)
    throw new Refusal(`Indian Kanoon says: ${plain(answer.errmsg).slice(0, 200)}`, { status: 502 })
  return answer.docs.map(({ tid, title, headline, docsource, publishdate }) => ({
    url: `https://indiankanoon.org/doc/${tid}/`,
    title: plain(title),
    court: plain(docsource),
    date: isCalendarDate(publishdate) ? publishdate : null,
    snippet: headline
      .split(/<\/?b>/)
      .map((piece, at) => ({ text: plain(piece), marked: at % 2 === 1 })),
  }))
}
