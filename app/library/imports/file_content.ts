import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { Unreadable } from '#shared/domain/unreadable'

const MB = 1024 * 1024

export const LAW_LIMITS = {
  /** A file that is read whole: anything but JSON Lines. Also one line of those, or all their sections. */
  wholeBytes: 50 * MB,
  uploadBytes: 100 * MB,
}

export type LawFile = {
  name: string
  size: number
  open(): Readable | Promise<Readable>
}

export const tooLargeToRead = (): Unreadable =>
  new Unreadable(
    `holds more than ${LAW_LIMITS.wholeBytes / MB} MB in one piece. Split it, or save it as JSON Lines, which may be of any size.`,
  )

export const tooManySections = (): Unreadable =>
  new Unreadable(`holds more than ${LAW_LIMITS.wholeBytes / MB} MB of sections. Split it by act.`)

/** The file's bytes, unpacked if they are gzipped. `onRead` is told the share that has been read. */
export async function* contentOf(
  file: LawFile,
  onRead?: (share: number) => void,
): AsyncGenerator<Buffer> {
  const source = await file.open()
  try {
    const chunks: AsyncIterator<Buffer> = source[Symbol.asyncIterator]()
    const first = await chunks.next()
    if (first.done) return
    async function* counted(): AsyncGenerator<Buffer> {
      let read = 0
      for (let next = first as IteratorResult<Buffer>; !next.done; next = await chunks.next()) {
        onRead?.((read += next.value.length) / file.size)
        yield next.value
      }
    }
    const gzipped = first.value[0] === 0x1f && first.value[1] === 0x8b
    yield* gzipped ? pipeline(Readable.from(counted()), createGunzip(), () => {}) : counted()
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code?.startsWith('Z_'))
      throw new Unreadable('is a damaged or incomplete gzip file. Download it again.')
    throw code ? new Unreadable(`cannot be read (${code}).`) : error
  } finally {
    source.destroy()
  }
}

/** The first `limit` bytes or so, and whether there are more. */
export async function bytesOf(
  file: LawFile,
  limit: number,
): Promise<{ bytes: Buffer; more: boolean }> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of contentOf(file)) {
    chunks.push(chunk)
    if ((size += chunk.length) > limit) break
  }
  return { bytes: Buffer.concat(chunks), more: size > limit }
}

/** The lines, whether they end in CR, LF or both. */
export async function* byteLines(content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pending: Buffer[] = []
  let [size, afterReturn] = [0, false]
  for await (const whole of content) {
    const chunk: Buffer = afterReturn && whole[0] === 0x0a ? whole.subarray(1) : whole
    afterReturn = whole.at(-1) === 0x0d
    let from = 0
    for (const { 0: end, index } of chunk.toString('latin1').matchAll(/\r\n?|\n/g)) {
      yield Buffer.concat([...pending, chunk.subarray(from, index)])
      pending = []
      size = 0
      from = index + end.length
    }
    pending.push(chunk.subarray(from))
    if ((size += chunk.length - from) > LAW_LIMITS.wholeBytes) throw tooLargeToRead()
  }
  yield Buffer.concat(pending)
}
