import db from '@adonisjs/lucid/services/db'
import { counted } from '#shared/domain/plural'
import { KEY_ADVICE, keyAgrees, liveWorkers, longestWait } from '#shared/index'
import { withOwnConnection } from '../backup/connection.js'
import { appliedMigrations, shippedMigrations } from '../backup/release.js'
import { causeInWords, fault, ok, warning, type Finding } from './finding.js'

const OLDEST_POSTGRES = 15
const LONG_WAIT_MINUTES = 15

type Facts = { major: number; encoding: string; locale: string; standby: boolean }

export async function checkDatabase(): Promise<Finding> {
  let facts: Facts
  try {
    const { rows } = await db.rawQuery<{ rows: Facts[] }>(`
      select current_setting('server_version_num')::int / 10000 as major, datctype as locale,
        pg_encoding_to_char(encoding) as encoding, current_setting('transaction_read_only')::bool as standby
      from pg_database where datname = current_database()`)
    facts = rows[0]
  } catch (error) {
    return fault(
      `It cannot be opened: ${causeInWords(error)}.`,
      'Start PostgreSQL, or correct DATABASE_URL.',
    )
  }
  const { major, encoding, locale, standby } = facts
  const found = `PostgreSQL ${major}, ${encoding}, locale ${locale}`
  if (major < OLDEST_POSTGRES) return fault(`${found}.`, `Upgrade to ${OLDEST_POSTGRES} or later.`)
  if (encoding !== 'UTF8' || ['C', 'POSIX'].includes(locale))
    return fault(
      `${found}, in which Devanagari cannot be searched.`,
      'Use a database made with "createdb --template=template0 --encoding=UTF8 --locale=C.UTF-8 NAME".',
    )
  if (standby) return fault(`${found}, read-only.`, 'Point DATABASE_URL at the primary server.')
  return ok(`${found}.`)
}

export async function checkMigrations(): Promise<Finding> {
  const [shipped, run] = [await shippedMigrations(), await withOwnConnection(appliedMigrations)]
  const unknown = run.filter((name) => !shipped.includes(name)).length
  const pending = shipped.filter((name) => !run.includes(name)).length
  if (unknown > 0)
    return fault(
      `The database has ${counted(unknown, 'migration')} from a newer release.`,
      'Upgrade Munshi on this machine.',
    )
  if (pending > 0)
    return fault(`${counted(pending, 'migration')} still to run.`, 'Start Munshi, which runs them.')
  return ok(`All ${shipped.length} have run.`)
}

export async function checkKey(): Promise<Finding> {
  const agrees = await keyAgrees()
  if (agrees === null)
    return warning('No key is on record.', 'Start Munshi, which records this machine’s.')
  return agrees
    ? ok('APP_KEY is the installation’s.')
    : fault('APP_KEY is not the one that this database is served with.', KEY_ADVICE)
}

export async function checkWorkers(): Promise<Finding> {
  const [workers, minutes] = [await liveWorkers(), await longestWait()]
  if (workers.length === 0)
    return fault(
      'No worker is running, so no reminder or mail goes and no scan is read.',
      'Run "munshi start", or "munshi worker".',
    )
  const hosts = [...new Set(workers.map(({ host }) => host))].join(', ')
  const found = `${counted(workers.length, 'worker')}, on ${hosts}.`
  return minutes < LONG_WAIT_MINUTES
    ? ok(found)
    : warning(
        `${found} A job has waited ${minutes} minutes.`,
        'Read the workers’ logs. If they are only busy, start another.',
      )
}
