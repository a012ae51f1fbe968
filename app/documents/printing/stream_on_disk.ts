import { readFileSync } from 'node:fs'
import {
  PDFStream,
  type PDFContext,
  type PDFDict,
  type PDFDocument,
  type PDFImage,
} from '@cantoo/pdf-lib'

/** Its content stays in a file until the PDF is saved, however often it is copied. */
class StreamOnDisk extends PDFStream {
  constructor(
    dict: PDFDict,
    readonly path: string,
    readonly size: number,
  ) {
    super(dict)
  }

  clone(context?: PDFContext): StreamOnDisk {
    return new StreamOnDisk(this.dict.clone(context), this.path, this.size)
  }

  getContents(): Uint8Array {
    return readFileSync(this.path)
  }

  getContentsSize(): number {
    return this.size
  }
}

/** Embeds a JPEG without holding it in memory. The file must last until the PDF is saved. */
export async function embedFromDisk(pdf: PDFDocument, path: string): Promise<PDFImage> {
  // pdf-lib reads a JPEG from the start of its buffer, which a small Buffer shares with others.
  const bytes = new Uint8Array(readFileSync(path))
  const image = await pdf.embedJpg(bytes)
  await image.embed()
  const { dict } = pdf.context.lookup(image.ref, PDFStream)
  pdf.context.assign(image.ref, new StreamOnDisk(dict, path, bytes.length))
  return image
}
