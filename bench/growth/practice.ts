import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import pg from 'pg'
import type { Login } from '#database/factories/chambers'
import { entryPoint } from './entry_point.js'

export async function ask<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query<Row>(sql).finally(() => client.end())).rows
}

/** A database, or a database with a data folder of its own. */
type Installation = string | { url: string; home: string }

export async function ace(
  where: Installation,
  ...args: string[]
): Promise<{ printed: string; peakMb: number }> {
  const command = [
    ...process.execArgv,
    '--import',
    entryPoint('bench/growth/report_memory'),
    entryPoint('bin/console'),
    ...args,
  ]
  const own =
    typeof where === 'string'
      ? { DATABASE_URL: where }
      : { DATABASE_URL: where.url, MUNSHI_HOME: where.home }
  const env = { ...process.env, ...own }
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { env })
  return { printed: stdout, peakMb: Number(stderr.trim().split('\n').at(-1)) }
}

/** Fills an empty database with the demonstration practice, and keeps autovacuum away from it. */
export async function loadPractice(where: Installation, cases: number): Promise<Login> {
  await ace(where, 'app:prepare')
  await ask(
    typeof where === 'string' ? where : where.url,
    `do $$ declare name text; begin
       for name in select tablename from pg_tables where schemaname = 'public' loop
         execute format('alter table %I set (autovacuum_enabled = off)', name);
       end loop;
     end $$`,
  )
  return JSON.parse((await ace(where, 'demo:seed', '--cases', String(cases), '--json')).printed)
}
