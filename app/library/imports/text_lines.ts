import { figure } from '#shared/domain/plural'
import { Refusal } from '#shared/domain/refusal'
import { decodeText } from '#shared/index'
import { linesOf, withoutAsides } from './json_text.js'

export type LineProblem = { row: number; message: string }

/** `text` is null for a line that cannot be read. */
export type TextLine = { row: number; id: string | number | null; text: string | null }

function readLine(line: string, longest: number): Omit<TextLine, 'row'> & { fault?: string } {
  try {
    const { id: given, text }: { id?: unknown; text?: unknown } = JSON.parse(line) ?? {}
    const id = typeof given === 'string' || typeof given === 'number' ? given : null
    if (typeof text !== 'string') return { id, text: null, fault: 'It has no "text".' }
    return text.length > longest
      ? { id, text: null, fault: `Its text has more than ${figure(longest)} characters.` }
      : { id, text }
  } catch {
    return { id: null, text: null, fault: 'It is not JSON.' }
  }
}

/** The lines of the file or, where it is one JSON array, the items. */
function entriesOf(text: string): string[] {
  try {
    if (text.trimStart().startsWith('['))
      return (JSON.parse(text) as unknown[]).map((item) => JSON.stringify(item))
  } catch {
    // Then each line that is not JSON is named.
  }
  return linesOf(text)
}

/** Each line of a JSON Lines file that is not blank. A file with no good line is refused, saying what is `expected`. */
export function readTextLines(
  name: string,
  bytes: Uint8Array,
  expected: string,
  longest = Infinity,
): { lines: TextLine[]; problems: LineProblem[] } {
  const [lines, problems] = [[] as TextLine[], [] as LineProblem[]]
  for (const [index, line] of entriesOf(withoutAsides(decodeText(bytes))).entries()) {
    if (line.trim() === '') continue
    const { fault, ...read } = readLine(line.trim(), longest)
    lines.push({ row: index + 1, ...read })
    if (fault) problems.push({ row: index + 1, message: fault })
  }

  if (lines.length === 0) throw new Refusal(`${name} is empty. ${expected}`)
  if (problems.length === lines.length) {
    const [{ row, message }] = problems
    throw new Refusal(`No line of ${name} can be read. Line ${row}: ${message} ${expected}`)
  }
  return { lines, problems }
}
