const WORD = /[A-Za-z]+/g

/**
 * Text copied from a justified PDF has spaces inside words: `commen cement`. Two pieces are joined
 * only if the whole occurs elsewhere in the text and one piece is never a word by itself.
 */
export function mendWords(text: string): string {
  const tidy = text.replace(
    /(?<=[a-z]) (?:-(?=[a-z])|(?=’s\b|[,;] ))|(?<=\() (?=\w{1,4} ?\))|(?<=\(\w{1,4}) (?=\))/g,
    (gap) => gap.trim(),
  )
  const found = Array.from(tidy.matchAll(WORD), ({ 0: text, index }) => ({ text, index }))
  const words = found.map((word) => word.text.toLowerCase())
  const known = new Set(words)
  const joins = found.map((word, at) => {
    const next = found[at + 1]
    const end = word.index + word.text.length
    const beside = next?.index === end + 1 && tidy[end] === ' ' && next.text === words[at + 1]
    return beside && known.has(words[at] + words[at + 1])
  })
  const whole = new Set(words.filter((_, at) => !joins[at] && !joins[at - 1]))

  let mended = ''
  let from = 0
  found.forEach((_, at) => {
    const loose = !whole.has(words[at]) || !whole.has(words[at + 1])
    const taken = from === found[at].index && from > 0
    if (!joins[at] || !loose || taken) return
    mended += tidy.slice(from, found[at + 1].index - 1)
    from = found[at + 1].index
  })
  return mended + tidy.slice(from)
}
