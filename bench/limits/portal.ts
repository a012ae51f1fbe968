import { randomUUID } from 'node:crypto'
import { ask } from '../growth/practice.js'
import { newSession, type Session } from '../growth/session.js'
import { MB, pdfOf, textOf } from './files.js'
import { aCase, formOf, make, type Stage, type Trial } from './trial.js'

/** A client who is signed in, and sees this case. */
async function enter(stage: Stage): Promise<{ client: Session; caseId: string }> {
  const { id: caseId, clientId } = await aCase(stage)
  await ask(
    stage.url,
    `insert into portal_matters (firm_id, client_id, case_id, shared)
     select firm_id, client_id, id, true from cases where id = '${caseId}' on conflict do nothing;
     update clients set language = 'english' where id = '${clientId}'`,
  )
  const { url } = JSON.parse(await stage.site.post(`/api/clients/${clientId}/portal/links`, {}))
  const [client, { pathname }] = [newSession(stage.site.origin), new URL(url)]
  await client(pathname)
  await client(`/api${pathname}`, {})
  return { client, caseId }
}

const files = (count: number, bytes: number, refused?: RegExp): Trial => ({
  refused,
  async prepare(stage) {
    const { client, caseId } = await enter(stage)
    const id = await make(stage, `/api/cases/${caseId}/paper-requests`, { title: 'Sample' })
    // No two are the same size, since a file sent again is kept once.
    const form = async (nth: number): Promise<FormData> => formOf(await pdfOf(1, bytes + nth))
    const path = `/api/portal/requests/${id}/files`
    for (let nth = 1; nth < count; nth++) await client(path, await form(nth))
    const last = await form(count)
    return () => client(path, last)
  },
})

const message = (characters: number, refused?: RegExp): Trial => ({
  refused,
  async prepare(stage) {
    const { client, caseId } = await enter(stage)
    const body = `${textOf(characters - 1)}.`
    return () => client('/api/portal/messages', { key: randomUUID(), caseId, body })
  },
})

export const PORTAL: Record<string, Trial> = {
  'client’s file of 19.9 MB': files(1, 19.9 * MB),
  'client’s file past 20 MB': files(1, 20 * MB, /20 MB/),
  'client’s 31st file for a request': files(31, 1000, /30 files/),
  'client’s message of 2,000 characters': message(2000),
  'client’s message of 2,001 characters': message(2001, /2,?000/),
}
