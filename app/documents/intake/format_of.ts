import { fileTypeFromBuffer } from 'file-type'
import { looksLikeText } from '#shared/domain/plain_text'
import { Unreadable } from '#shared/domain/unreadable'
import { decodeText } from '#shared/standalone'
import { FORMATS, type Format } from '../domain/document_choices.js'

export type FileFormat = Exclude<Format, 'draft'>

const AS_PDF = 'Open it, save or print it as a PDF, and choose that.'
const AS_DOCX = 'Open it in Word, save it as .docx or PDF, and choose that.'
const HEIC =
  'is a HEIC photograph, which Munshi does not read. Send it as a JPEG: on an iPhone, choose Settings, Camera, Formats, Most Compatible.'

const ADVICE: Record<string, string | undefined> = {
  heic: HEIC,
  rtf: `is an RTF file. ${AS_DOCX}`,
  odt: `is an OpenDocument file. ${AS_DOCX}`,
  docm: `is a Word file with macros. ${AS_DOCX}`,
  dotx: `is a Word template. ${AS_DOCX}`,
  xlsx: `is a spreadsheet. ${AS_PDF}`,
  zip: 'is a zip archive, or a damaged Word file. Unpack it and choose the files in it, or save it again.',
}

/** Office keeps its old formats, and any file with a password, in the same container. */
function oldOfficeFile(bytes: Buffer): Unreadable {
  if (bytes.includes('EncryptedPackage', 0, 'utf16le'))
    return new Unreadable(
      'is an Office file with a password. Save a copy without one, and choose that.',
    )
  const word = bytes.includes('WordDocument', 0, 'utf16le')
  return new Unreadable(
    word ? `is an old Word file (.doc). ${AS_DOCX}` : `is an old Office file. ${AS_PDF}`,
  )
}

/** What a file is by its content, whatever its name, or why it cannot be a document. */
export async function formatOf(bytes: Buffer): Promise<FileFormat> {
  if (bytes.length === 0) throw new Unreadable('is empty. Save or download it again.')
  // Some portals send a few bytes before the PDF, which every viewer forgives.
  if (/%PDF-\d\.\d/.test(bytes.toString('latin1', 0, 1024)) && bytes.includes('endobj'))
    return 'pdf'

  const start = decodeText(bytes.subarray(0, 8192))
  const isText = looksLikeText(start)
  if (
    isText &&
    /^\s*(<!--[^]*?-->\s*)*<(\?xml|!doctype|html|svg|head|body|script|meta|div|table)\b/i.test(
      start,
    )
  )
    throw new Unreadable(`is a web page or an SVG drawing, which Munshi does not keep. ${AS_PDF}`)
  // Two letters are all the signature that some formats have, and "BMC notice" begins with them.
  if (isText && !/^(%PDF-|\{\\rtf)/.test(start)) return 'txt'

  const { ext = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {}
  if (ext === 'apng') return 'png'
  if (Object.hasOwn(FORMATS, ext)) return ext as FileFormat
  if (ext === 'cfb') throw oldOfficeFile(bytes)
  if (ADVICE[ext]) throw new Unreadable(ADVICE[ext])
  const what = ext ? `a .${ext} file` : 'not a kind of file that Munshi knows, or is damaged'
  throw new Unreadable(
    `is ${what}. Choose a PDF, Word (.docx), text, JPEG, PNG, TIFF or WebP file.`,
  )
}
