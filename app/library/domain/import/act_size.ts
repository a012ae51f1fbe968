import { figure } from '#shared/domain/plural'
import { Unreadable } from '#shared/domain/unreadable'

/** An act is parsed and saved in one piece, which takes many times its size in memory. */
const MOST_CHARACTERS = 10_000_000

export function requireActSize(texts: string[]): void {
  if (texts.reduce((sum, text) => sum + text.length, 0) > MOST_CHARACTERS)
    throw new Unreadable(
      `has more than ${figure(MOST_CHARACTERS)} characters for one act. Give each act a file of its own, or split it.`,
    )
}
