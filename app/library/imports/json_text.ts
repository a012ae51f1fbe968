/** JSON has no line breaks within a string, so a line that opens like this is never part of a value. */
const ASIDE = /(?<![^\r\n])[ \t]*(?:\/\/|#|```)[^\r\n]*/g

/** The text with its comment lines and code fences left blank, so that the others keep their numbers. */
export const withoutAsides = (text: string): string => text.replace(ASIDE, '')

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/)
