import type { Login } from '#database/factories/chambers'

/** Gets a path, or posts the body to it, and gives the answer. Any status but success throws. */
export type Session = (path: string, body?: object) => Promise<string>

export class Failed extends Error {
  constructor(
    path: string,
    readonly status: number,
    readonly body: string,
  ) {
    super(`${path} answered ${status}`)
  }
}

/** A browser that has been nowhere yet. */
export function newSession(origin: string): Session {
  const cookies = new Map<string, string>()
  return async (path, body) => {
    const json = body && !(body instanceof FormData)
    const response = await fetch(origin + path, {
      redirect: 'manual',
      ...(body && { method: 'POST', body: body instanceof FormData ? body : JSON.stringify(body) }),
      headers: {
        cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
        'x-xsrf-token': decodeURIComponent(cookies.get('XSRF-TOKEN') ?? ''),
        ...(json && { 'content-type': 'application/json' }),
      },
    })
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie) ?? []
      cookies.set(name, value)
    }
    if (!response.ok) throw new Failed(path, response.status, await response.text())
    return response.text()
  }
}

export async function signIn(origin: string, login: Login): Promise<Session> {
  const request = newSession(origin)
  await request('/login')
  await request('/api/auth/login', login)
  return request
}
