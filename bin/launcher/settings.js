import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dataFolder } from './folders.js'
import { Problem } from './report.js'
import { readText } from './system/files.js'
import { withLock } from './system/lock.js'

/**
 * @typedef {object} Settings
 * @property {string} home the data folder
 * @property {string} host
 * @property {number} port
 * @property {string} address where this machine reaches the web server
 * @property {string | undefined} databaseUrl the operator's own PostgreSQL, if any
 * @property {NodeJS.ProcessEnv} env what the application is given
 */

/**
 * Reads the environment and, under it, settings.env in the data folder.
 * @returns {Promise<Settings>}
 */
export async function loadSettings() {
  const home = dataFolder()
  mkdirSync(home, { recursive: true, mode: 0o700 })
  const file = join(home, 'settings.env')
  if (existsSync(file)) {
    for (const [name, value] of parseSettings(readText(file), file)) process.env[name] ??= value
  }

  const host = process.env.HOST || '127.0.0.1'
  const port = parsePort(process.env.PORT || '3333')
  const address = `http://${hostInAddress(host)}:${port}`
  const env = {
    ...process.env,
    MUNSHI_HOME: home,
    HOST: host,
    PORT: String(port),
    APP_URL: process.env.APP_URL || address,
    APP_KEY: process.env.APP_KEY || (await keptAppKey(home)),
  }
  return { home, host, port, address, databaseUrl: process.env.DATABASE_URL || undefined, env }
}

/**
 * Node's own parser is missing from early Node 20, and cuts a password short at a `#`.
 * @param {string} text
 * @param {string} file named in a refusal
 * @returns {Map<string, string>}
 */
export function parseSettings(text, file) {
  const settings = new Map()
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim()
    if (line === '' || line.startsWith('#')) continue
    const [, name, value] = /^(?:export\s+)?([A-Za-z_]\w*)\s*=(.*)$/.exec(line) ?? []
    if (!name) throw new Problem(`Write line ${index + 1} of ${file} as NAME=value, or remove it.`)
    const quoted = /^\s*(["'])(.*?)\1(?:\s+#.*)?$/.exec(value)
    settings.set(name, quoted ? quoted[2] : value.replace(/\s#.*/, '').trim())
  }
  return settings
}

/** @returns {string} */
export function newSecret() {
  return randomBytes(32).toString('hex')
}

/**
 * @param {string} text
 * @returns {number}
 */
function parsePort(text) {
  const port = /^\d+$/.test(text.trim()) ? Number(text) : 0
  if (port >= 1 && port <= 65_535) return port
  throw new Problem(`PORT is "${text}"; set it to a number from 1 to 65535, such as 3333.`)
}

/**
 * @param {string} host
 * @returns {string}
 */
function hostInAddress(host) {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1'
  return host.includes(':') ? `[${host}]` : host
}

/**
 * @param {string} home
 * @returns {Promise<string>}
 */
async function keptAppKey(home) {
  const file = join(home, 'app_key')
  if (!readText(file)) {
    await withLock(join(home, 'run/key_lock'), async () => {
      if (readText(file)) return
      writeFileSync(`${file}.new`, newSecret(), { mode: 0o600, flush: true })
      renameSync(`${file}.new`, file)
    })
  }
  return readText(file).trim()
}
