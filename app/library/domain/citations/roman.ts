import { toRoman } from '#shared/domain/roman'

/** A Roman numeral from I to LXXXIX, as Orders, Chapters and Parts are numbered. */
export const ROMAN = '(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})'

/** `39` gives `XXXIX` and `16A` gives `XVIA`. A numeral stays as it is. */
export function inRoman(number: string): string {
  return number.replace(/[- ]/g, '').replace(/^\d\d?(?!\d)/, (n) => toRoman(Number(n)))
}
