import type { Client } from 'pg'
import type { ProfileName } from '#documents/domain/format_profiles'
import type { Tree } from '#documents/domain/tree/tree'
import { exportTree } from '#documents/index'
import { Refusal } from '#shared/domain/refusal'
import { openIfStored } from '#shared/index'
import type { AddEntry } from '../backup/zip_writer.js'
import { FilePlaces, portableName } from './file_places.js'
import type { RecordSet, Row } from './record_sets.js'
import { workbooksOf } from './workbooks.js'

type DocumentRow = { id: string; serial_number: number; title: string; format_profile: ProfileName }

/** One export, as it is being written. */
export class Archive {
  readonly places: FilePlaces
  readonly problems: string[] = []
  readonly people = new Map<unknown, string>()
  readonly documents = new Map<unknown, DocumentRow & { folder: string }>()
  files = 0

  constructor(
    readonly client: Client,
    readonly firmId: string,
    readonly add: AddEntry,
  ) {
    this.places = new FilePlaces(firmId)
  }

  /** Reads the names by which members and documents are shown elsewhere. */
  async learnNames({ name, rows }: RecordSet): Promise<void> {
    if (name === 'users') {
      for await (const { id, first_name, last_name } of rows())
        this.people.set(id, [first_name, last_name].filter(Boolean).join(' '))
    }
    if (name !== 'documents') return
    for await (const row of rows()) {
      const { id, serial_number, title, format_profile } = row as DocumentRow
      const folder = `files/documents/${portableName(`${serial_number} ${title}`.slice(0, 60))}`
      this.documents.set(id, { id, serial_number, title, format_profile, folder })
    }
  }

  #folderOf(table: string, row: Row): string {
    const document = this.documents.get(row.document_id ?? row.id)
    if (document) return table === 'documents' ? document.folder : `${document.folder}/${table}`
    const group = row.run_id ?? row.id
    return typeof group === 'string' ? `files/${table}/${portableName(group)}` : `files/${table}`
  }

  async addTable(set: RecordSet, onRow: () => Promise<void>): Promise<void> {
    const withPaths = (row: Row): Row =>
      this.places.rewrite(row, this.#folderOf(set.name, row)) as Row
    async function* rows(): AsyncGenerator<Row> {
      for await (const row of set.rows()) {
        yield withPaths(row)
        await onRow()
      }
    }
    async function* asJson(): AsyncGenerator<string> {
      let [text, comma] = ['[', '']
      for await (const row of rows()) {
        text += `${comma}\n${JSON.stringify(row)}`
        comma = ','
        if (text.length < 65_536) continue
        yield text
        text = ''
      }
      yield `${text}\n]\n`
    }
    if (set.count === 0) return this.add(`json/${set.name}.json`, '[]\n')
    await this.add(`json/${set.name}.json`, asJson())
    let part = 0
    for await (const book of workbooksOf(set, rows(), this.people))
      await this.add(`spreadsheets/${set.name}${part++ ? `-${part}` : ''}.xlsx`, book, 'as it is')
  }

  async addStoredFile(key: string, path: string): Promise<void> {
    const content = await openIfStored(key)
    if (!content) return void this.problems.push(`${path}: the file store does not have it`)
    await this.add(path, content, 'as it is')
    this.files++
  }

  /** A written document is rows and no file, and of little use as JSON. */
  async addAsWord(document: DocumentRow & { folder: string }): Promise<void> {
    const { rows } = await this.client.query<{ content: Tree }>(
      'select content from document_versions where firm_id = $1 and document_id = $2 and is_active',
      [this.firmId, document.id],
    )
    if (rows.length === 0) return
    const { title, format_profile: profile, folder } = document
    const path = this.places.place(folder, `${title} (current).docx`)
    try {
      const { bytes } = await exportTree(rows[0].content, { title, profile }, 'docx')
      await this.add(path, bytes, 'as it is')
      this.files++
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.problems.push(`${path}: ${error.message}`)
    }
  }
}
