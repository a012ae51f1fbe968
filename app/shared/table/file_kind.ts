import { controlsIn } from '../domain/plain_text.js'
import { decodeText } from './decode_text.js'
import { TABLE_LIMITS, tooLarge } from '../domain/table/limits.js'
import { Unreadable } from '../domain/unreadable.js'

const SAVE_AS = 'Open it in your spreadsheet, save it as .xlsx or CSV, and choose that file.'
const USE_SOURCE = 'Choose the spreadsheet itself, saved as .xlsx or CSV.'

export const notATable = (what: string): Unreadable =>
  new Unreadable(`is ${what}, not a table. ${USE_SOURCE}`)

export const otherFormat = (what: string): Unreadable =>
  new Unreadable(`is ${what}, which Munshi does not read. ${SAVE_AS}`)

export const locked = (): Unreadable =>
  new Unreadable('is protected by a password. Save a copy without the password and choose that.')

export const empty = (): Unreadable =>
  new Unreadable('is empty. Save or export it again, and check that it has rows.')

const SIGNATURES: [signature: RegExp, what: string][] = [
  [/^\s*%PDF-/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP)/s, 'a picture'],
  [/^.{4}ftyp(hei|mif|avif)/s, 'a picture'],
  [/^\{\\rtf/, 'a Word document'],
  [/^(Rar!|7z\xbc\xaf)/, 'a compressed archive'],
]

/** Tells a file by its first bytes, whatever it is named, and throws if it holds no table. */
export function fileKind(bytes: Uint8Array): 'zip' | 'text' {
  if (bytes.length > TABLE_LIMITS.bytes) throw tooLarge()
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const start = buffer.toString('latin1', 0, 32)
  if (buffer.toString('hex', 0, 4).match(/^504b(0304|0506)/)) return 'zip'
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw oldOfficeFile(buffer)
  for (const [signature, what] of SIGNATURES) if (signature.test(start)) throw notATable(what)

  const text = decodeText(bytes.subarray(0, 8192))
  if (bytes.length <= 8192 && text.trim() === '') throw empty()
  if (/^\s*<(\?xml|!doctype|html|table|meta|head|body|div|style)/i.test(text)) {
    throw otherFormat('a web page or an XML file')
  }
  const controls = controlsIn(text.replaceAll('\0', ''))
  if (controls > 4 && controls > text.length / 25) throw notATable('some other kind of file')
  return 'text'
}

/** Office keeps its old formats, and any workbook with a password, in the same container. */
function oldOfficeFile(buffer: Buffer): Unreadable {
  const holds = (stream: string): boolean => buffer.includes(stream, 0, 'utf16le')
  if (holds('EncryptedPackage')) return locked()
  if (holds('WordDocument')) return notATable('a Word document')
  return otherFormat('an old Excel workbook (.xls)')
}
