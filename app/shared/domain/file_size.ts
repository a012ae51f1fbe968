const UNITS = ['bytes', 'kB', 'MB', 'GB', 'TB']

/** `412 kB`, `3.5 MB`. In thousands, so that no file looks smaller than a court's portal will find it. */
export function sizeInWords(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1)
  return `${(bytes / 1000 ** power).toFixed(power > 1 ? 1 : 0)} ${UNITS[power]}`
}
