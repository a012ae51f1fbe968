import { setTimeout as pause } from 'node:timers/promises'
import { ask } from '../growth/practice.js'
import { Failed } from '../growth/session.js'
import type { Site } from '../growth/site.js'

/** A trial's database, and its web server with an admin signed in. */
export type Stage = { url: string; site: Site }

export type Trial = {
  /** Sets the scene, and gives what is then measured. */
  prepare: (stage: Stage) => Promise<() => Promise<unknown>>
  /** It is past a limit, and these words must be in the answer. */
  refused?: RegExp
  /** A job follows the request, and is measured with it. */
  worker?: boolean
}

const MOST_SECONDS_FOR_A_JOB = 600

export function formOf(bytes: Buffer, fields: Record<string, string> = {}, copies = 1): FormData {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) form.set(name, value)
  const file = new Blob([new Uint8Array(bytes)])
  for (let copy = 0; copy < copies; copy++) form.append('file', file, 'sample')
  return form
}

/** Posts, and gives the id of what that made. */
export async function make({ site }: Stage, path: string, body: object): Promise<string> {
  return JSON.parse(await site.post(path, body)).id
}

export async function aCase({ url }: Stage): Promise<{ id: string; clientId: string }> {
  const [matter] = await ask<{ id: string; clientId: string }>(
    url,
    `select id, client_id as "clientId" from cases
     where client_id is not null and not restricted and archived_at is null order by id limit 1`,
  )
  return matter
}

/** Waits until the query gives a row. A `cause` in it is the job's refusal. */
export async function jobEnded({ url }: Stage, sql: string): Promise<void> {
  const signal = AbortSignal.timeout(MOST_SECONDS_FOR_A_JOB * 1000)
  for (; ; await pause(250, null, { signal })) {
    const [ended] = await ask<{ cause: string | null }>(url, sql)
    if (ended?.cause) throw new Failed('The job', 422, ended.cause)
    if (ended) return
  }
}
