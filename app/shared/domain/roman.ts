const NUMERALS = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
})

/** `39` gives `XXXIX`. */
export function toRoman(number: number): string {
  const [letters, worth] = NUMERALS.find(([, each]) => each <= number) ?? []
  return worth ? letters + toRoman(number - worth) : ''
}

/** A numeral in either case, up to `most`. Above that, `C` or `MD` is likelier to be letters. */
export function fromRoman(numeral: string, most: number): number | null {
  const sought = numeral.toUpperCase()
  for (let number = 1; number <= most; number++) if (toRoman(number) === sought) return number
  return null
}
