import { once } from 'node:events'
import { createReadStream, ReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { Readable } from 'node:stream'
import logger from '@adonisjs/core/services/logger'
import drive from '@adonisjs/drive/services/main'
import db from '@adonisjs/lucid/services/db'
import { newId } from '../database/row.js'
import type { Job } from '../queue/job.js'
import { enqueue } from '../queue/queue.js'
import { StorageFault } from '../running/outage.js'
import { flushToDisk } from './flush_to_disk.js'
import { postponedIfHeld } from './postponed_deletions.js'
import type { Upload } from './receive_upload.js'

/** What a row keeps of a file. The key never goes to the browser. */
export type StoredFile = { key: string; name: string; type: string; size: number }

/** All of a firm's files must be under it: an export and an erasure look nowhere else. */
export const firmFolder = (firmId: string): string => `firms/${firmId}`

const causeOf = (error: unknown): unknown => (error instanceof Error && error.cause) || error

/** Whether the store answered, and has no such file. */
export function isMissingFile(error: unknown): boolean {
  const cause = causeOf(error)
  if (error instanceof StorageFault || !(cause instanceof Error)) return false
  return cause.name === 'NoSuchKey' || ('code' in cause && cause.code === 'ENOENT')
}

function asFault(error: unknown): never {
  throw new StorageFault(causeOf(error))
}

const kept = (key: string, writing: Promise<void>): Promise<void> =>
  writing.then(() => flushToDisk(key)).catch(asFault)

/** Stores the file under a key of its own in `folder`, such as `firms/<id>/logo`. No user's text is in a key. */
export async function storeFile(
  folder: string,
  { name, type, bytes }: Upload,
  id = newId(),
): Promise<StoredFile> {
  const key = `${folder}/${id}`
  await kept(key, drive.use().put(key, bytes, { contentType: type }))
  return { key, name, type, size: bytes.length }
}

/** Stores a file too large to hold in memory, under this very key. */
export async function storeFromDisk(
  key: string,
  { name, type, path }: { name: string; type: string; path: string },
): Promise<StoredFile> {
  const { size } = await stat(path)
  const content = createReadStream(path)
  const writing = drive.use().putStream(key, content, { contentType: type, contentLength: size })
  await kept(key, writing).finally(() => content.destroy())
  return { key, name, type, size }
}

/** A file on disk is opened only after its stream is given, so its failure comes late. */
export async function onceOpen(stream: Readable): Promise<Readable> {
  if (stream instanceof ReadStream && stream.pending) await once(stream, 'ready')
  return stream
}

/** Fails here, and not part-way through an answer, if the file cannot be opened. */
export async function openStoredFile({ key }: Pick<StoredFile, 'key'>): Promise<Readable> {
  try {
    return await onceOpen(await drive.use().getStream(key))
  } catch (error) {
    if (isMissingFile(error)) throw error
    return asFault(error)
  }
}

export const deleteFileJob: Job<Pick<StoredFile, 'key'>> = {
  name: 'shared.delete-file',
  queue: { retryLimit: 10, retryDelay: 60, retryBackoff: true },
  async run({ key }) {
    if (!(await postponedIfHeld(key))) await drive.use().delete(key).catch(asFault)
  },
}

/**
 * Call it once the transaction that forgot the file has committed. Safe to repeat. If the store is
 * away the worker deletes it later, since the change that the user asked for has been made.
 */
export async function deleteStoredFile({ key }: Pick<StoredFile, 'key'>): Promise<void> {
  try {
    await deleteFileJob.run({ key })
  } catch (error) {
    logger.warn({ err: error }, 'A file will be deleted later')
    await db.transaction((trx) => enqueue(deleteFileJob, { key }, trx))
  }
}

/** Everything stored in `folder`. Safe to repeat. */
export async function deleteStoredFolder(folder: string): Promise<void> {
  if (!(await postponedIfHeld(`${folder}/`)))
    await drive.use().deleteAll(`${folder}/`).catch(asFault)
}
