/** Text without what nobody can see in it. Line breaks stay, as do the joiners that Indic needs. */
export function plainText(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim()
  return text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\t|(?! )\p{Zs}/gu, ' ')
    .replace(/(?![\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .trim()
}

/** A name or a number, which a cell may have wrapped over several lines. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** Those past 0x7f are not counted: Devanagari that a sample cuts in mid-letter is decoded as them. */
export const controlsIn = (decoded: string): number =>
  decoded.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0

/** Text may have a stray control character. A picture or an archive, read as text, is full of them. */
export function looksLikeText(decoded: string): boolean {
  return controlsIn(decoded) <= decoded.length / 100
}
