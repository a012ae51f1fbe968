import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { Refusal } from '#shared/domain/refusal'
import { RateLimit } from '#shared/index'
import env from '#start/env'
import type { FormDefinition } from '../domain/definition.js'
import { createTemplate, formInFile, requireAdvocate, TEMPLATE_BYTES } from './keep_templates.js'

const importLimit = new RateLimit('template_imports', { requests: 60, duration: '1 hour' })

const MOST_REDIRECTS = 3
const SECONDS = 20
const GONE = [404, 410]

const refused = (message: string): Refusal => Refusal.at('url', message)

/** Origins, such as `https://forms.example.org`. A bare host means HTTPS. */
export const allowedOrigins = (): string[] =>
  (env.get('TEMPLATE_HOSTS') ?? '')
    .split(/[\s,]+/)
    .flatMap((host) => URL.parse(host.includes('://') ? host : `https://${host}`)?.origin ?? [])

function allowed(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw refused('Give the whole address, starting with https://')
  if (!allowedOrigins().includes(url.origin))
    throw refused(
      `Forms cannot be fetched from ${url.origin}. The operator lists the hosts that are allowed.`,
    )
  return url
}

/** Each redirect is checked as the address itself was. */
async function fetchAllowed(first: URL, etag: string | undefined): Promise<Response> {
  const options = {
    redirect: 'manual' as const,
    signal: AbortSignal.timeout(SECONDS * 1000),
    headers: etag ? { 'If-None-Match': etag } : undefined,
  }
  for (let [url, hops] = [first, 0]; hops <= MOST_REDIRECTS; hops++) {
    const response = await fetch(url, options)
    const next = response.status >= 300 && response.status < 400 && response.headers.get('location')
    if (!next) return response
    await response.body?.cancel()
    url = allowed(next, url)
  }
  throw refused('That address redirects too many times.')
}

async function bodyOf(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    if ((size += chunk.length) > TEMPLATE_BYTES)
      throw refused(`The file there is larger than ${TEMPLATE_BYTES / 2 ** 20} MB.`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Makes a form of the firm's own from a file on an allowed host. One that has not changed comes from the cache. */
export async function importTemplate(actor: Actor, address: string): Promise<string> {
  requireAdvocate(actor)
  const url = allowed(address)
  await importLimit.spend(actor.firmId, 'imports')
  const key = { firm_id: actor.firmId, source_url: url.href }
  const cached: {
    template_data: FormDefinition
    metadata: { etag?: string }
    fetch_count: number
  } | null = await db.from('template_cache').where(key).first()
  const unreachable = (error: unknown): never => {
    throw error instanceof Refusal
      ? error
      : refused(
          `${url.host} did not answer within ${SECONDS} seconds. Try again, or download the file and upload it.`,
        )
  }
  const response = await fetchAllowed(url, cached?.metadata.etag).catch(unreachable)
  const unchanged = response.status === 304 ? cached : null
  if (GONE.includes(response.status))
    await db.from('template_cache').where(key).update({ is_active: false })
  if (!response.ok && !unchanged)
    throw refused(`${url.host} answered ${response.status}. Check the address.`)

  const name = new URLSearchParams(`name=${url.pathname.split('/').at(-1)}`).get('name') || url.host
  const form =
    unchanged?.template_data ??
    (await formInFile({ name, bytes: await bodyOf(response).catch(unreachable) }))
  const metadata = JSON.stringify(
    unchanged?.metadata ?? { etag: response.headers.get('etag') ?? undefined },
  )
  await db
    .table('template_cache')
    .insert({
      ...key,
      template_data: JSON.stringify(form),
      metadata,
      last_fetched: new Date(),
      is_active: true,
      fetch_count: (cached?.fetch_count ?? 0) + 1,
    })
    .onConflict(Object.keys(key))
    .merge()
  return createTemplate(actor, form, 'imported', url.href)
}
