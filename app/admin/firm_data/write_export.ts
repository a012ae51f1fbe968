import type { Client } from 'pg'
import type { Actor } from '#accounts/index'
import { holdStoredFiles } from '#shared/index'
import { withOwnConnection } from '../backup/connection.js'
import { takeSnapshot } from '../backup/dump_database.js'
import { writeZip, type AddEntry } from '../backup/zip_writer.js'
import type { ExportSummary } from '../domain/firm_data.js'
import { Archive } from './archive.js'
import { readme } from './readme.js'
import { recordSets } from './record_sets.js'

/** Told how far the work is, from 0 to 1. It may throw to stop it. */
export type OnProgress = (done: number) => Promise<void>

/** The share of the work that the tables are taken to be. The files are the rest. */
const TABLES = 0.6

async function fill(
  client: Client,
  actor: Actor,
  add: AddEntry,
  onProgress: OnProgress,
): Promise<ExportSummary> {
  await holdStoredFiles(client)
  await takeSnapshot(client)
  const takenAt = new Date().toISOString()
  const { sets, hiddenCases } = await recordSets(client, actor)
  const archive = new Archive(client, actor.firmId, add)
  const rows = sets.reduce((sum, { count }) => sum + count, 0)
  for (const set of sets) await archive.learnNames(set)

  // Each row is read twice: for JSON and for its workbook.
  let read = 0
  for (const set of sets)
    await archive.addTable(set, () => onProgress((TABLES * ++read) / (2 * rows)))

  const steps = [
    ...[...archive.places.paths].map(
      ([key, path]) =>
        () =>
          archive.addStoredFile(key, path),
    ),
    ...[...archive.documents.values()].map((document) => () => archive.addAsWord(document)),
  ]
  for (const [at, step] of steps.entries()) {
    await step()
    await onProgress(TABLES + ((1 - TABLES) * at) / steps.length)
  }
  const { files, problems } = archive
  const summary = { takenAt, rows, files, hiddenCases, missing: problems.length }
  await add('README.txt', readme(summary, sets, problems))
  return summary
}

/** Streams to `drain` a ZIP file of the firm at one moment. The caller has allowed the actor. */
export function writeExport(
  actor: Actor,
  drain: (bytes: AsyncIterable<Buffer>) => Promise<void>,
  onProgress: OnProgress = async () => undefined,
): Promise<ExportSummary> {
  return writeZip(
    (add) => withOwnConnection((client) => fill(client, actor, add, onProgress)),
    drain,
  )
}
