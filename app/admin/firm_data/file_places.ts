import type { StoredFile } from '#shared/index'
import { firmFolder } from '#shared/index'

const MOST_BYTES = 150

/** A name that Windows, macOS and Linux all accept, with its extension kept. */
export function portableName(name: string): string {
  const plain = name
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}<>:"/\\|?*]/gu, '-')
    .replace(/^[. ]+|[. ]+$/g, '')
    .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '_')
  const [, stem, extension = ''] = /^(.*?)(\.\w{1,5})?$/su.exec(plain) ?? []
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(MOST_BYTES))
  return (stem.slice(0, read).replace(/[. ]+$/, '') || 'file') + extension
}

function isStoredFile(value: object): value is StoredFile {
  const { key, name, size } = value as Partial<StoredFile>
  return typeof key === 'string' && typeof name === 'string' && typeof size === 'number'
}

/** Gives each file that the exported rows name a place in the archive. */
export class FilePlaces {
  /** By key in the store. */
  readonly paths = new Map<string, string>()
  readonly #taken = new Set<string>()
  readonly #own: RegExp

  constructor(firmId: string) {
    this.#own = new RegExp(`^${firmFolder(firmId)}(/[\\w-][\\w.-]*)+$`)
  }

  /** A path in `folder` that no other file has, even where capitals make no difference. */
  place(folder: string, name: string): string {
    const file = portableName(name)
    let path = `${folder}/${file}`
    for (let copy = 2; this.#taken.has(path.toLowerCase()); copy++)
      path = `${folder}/(${copy}) ${file}`
    this.#taken.add(path.toLowerCase())
    return path
  }

  /** The value with each stored file's key changed for its path. An applicant's own proofs get none. */
  rewrite(value: unknown, folder: string): unknown {
    if (Array.isArray(value)) return value.map((item) => this.rewrite(item, folder))
    if (typeof value !== 'object' || value === null || value instanceof Date) return value
    if (!isStoredFile(value)) {
      const entries = Object.entries(value)
      return Object.fromEntries(entries.map(([name, item]) => [name, this.rewrite(item, folder)]))
    }
    const { key, ...file } = value
    if (this.#own.test(key) && !this.paths.has(key))
      this.paths.set(key, this.place(folder, file.name))
    return { ...file, path: this.paths.get(key) ?? null }
  }
}
