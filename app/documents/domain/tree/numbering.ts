import { toRoman } from '#shared/domain/roman'
import {
  paragraphsIn,
  type Block,
  type Numbering,
  type Paragraph,
  type ParagraphLook,
} from './tree.js'

/** After z come aa and bb, as in Word and in the statute book. */
const letter = (number: number): string =>
  String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26))

export function numeral(numbering: Exclude<Numbering, 'bullet'>, number: number): string {
  if (numbering === '1' || number < 1) return String(number)
  const lower = numbering.toLowerCase() === 'a' ? letter(number) : toRoman(number).toLowerCase()
  return numbering === numbering.toLowerCase() ? lower : lower.toUpperCase()
}

/** What stands before and after a numeral. */
export const bracketsOf = (numbering: Numbering): [string, string] =>
  numbering === 'a' || numbering === 'i' ? ['(', ')'] : ['', '.']

export function labelOf(numbering: Numbering, number: number): string {
  return numbering === 'bullet' ? '•' : bracketsOf(numbering).join(numeral(numbering, number))
}

/**
 * Gives each paragraph's number when asked in reading order, or 0 if it has none. Each kind of
 * numbering counts apart at each indent, and starts again under a numbered paragraph further out.
 */
export function numberer(): (look?: ParagraphLook) => number {
  const counts: Partial<Record<Numbering, number>>[] = []
  return ({ numbering, indent = 0, start } = {}) => {
    if (!numbering || numbering === 'bullet') return 0
    counts.length = indent + 1
    counts[indent] ??= {}
    return (counts[indent][numbering] = start ?? (counts[indent][numbering] ?? 0) + 1)
  }
}

/** `1.` or `(a)`, for each paragraph that has one. */
export function labelsIn(blocks: Block[]): Map<Paragraph, string> {
  const next = numberer()
  return new Map(
    paragraphsIn(blocks).flatMap((each) =>
      each.attrs?.numbering
        ? [[each, labelOf(each.attrs.numbering, next(each.attrs))] as const]
        : [],
    ),
  )
}
