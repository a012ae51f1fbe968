import { isCalendarDate, type CalendarDate } from '../calendar_date.js'
import { latinDigits } from '../digits.js'
import { readTypedDate } from '../typed_date.js'
import { dateOfSerial } from './serial_date.js'

export const DATE_ORDERS = ['day_first', 'month_first'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

/** `doubtful`: the column has signs of both orders, and this date reads differently in each. */
export type DateReading = { date: CalendarDate } | { fault: 'unreadable' | 'doubtful' }

const NUMERIC = /(?<![\d/.-])(\d{1,2}) ?([/.-]) ?(\d{1,2}) ?\2 ?\d{2,4}(?!\d)/
/** One or two dates such as 01/13/2027 may be slips; three with none against are a habit. */
const ENOUGH_SIGNS = 3

type Signs = Map<string, { day_first: number; month_first: number }>

/** Counted for each separator, since 1/31/2027 from a program may sit beside a typed 04.02.2027. */
function signsIn(cells: string[]): Signs {
  const signs: Signs = new Map()
  for (const cell of cells) {
    const match = NUMERIC.exec(latinDigits(cell))
    if (!match || Number(match[1]) > 12 === Number(match[3]) > 12) continue
    const monthFirst = Number(match[3]) > 12
    if (!readTypedDate(match[0], { monthFirst })) continue
    const count = signs.get(match[2]) ?? { day_first: 0, month_first: 0 }
    count[monthFirst ? 'month_first' : 'day_first']++
    signs.set(match[2], count)
  }
  return signs
}

/** Reads the dates of one column day first, unless the column itself says otherwise. */
export class DateColumn {
  readonly #orders = new Map<string, DateOrder | 'doubtful'>()
  readonly #chosen?: DateOrder
  /** A spreadsheet set to American dates took 03/02 for 2 March, and left 13/02 as text. */
  readonly looksSwapped: boolean

  /** `neighbours` are the table's other dates, which decide where this column shows too few signs. */
  constructor(
    cells: string[],
    neighbours: string[] = [],
    chosen?: DateOrder,
    enough = ENOUGH_SIGNS,
  ) {
    this.#chosen = chosen
    for (const [separator, signs] of [...signsIn(neighbours), ...signsIn(cells)]) {
      const shown = signs.month_first >= enough || this.#orders.get(separator) === 'month_first'
      const habit = signs.day_first === 0 && shown
      const dayFirst = signs.day_first >= signs.month_first
      this.#orders.set(separator, dayFirst ? 'day_first' : habit ? 'month_first' : 'doubtful')
    }
    const stored = cells.filter(isCalendarDate).map((date) => Number(date.slice(8)))
    const typed = cells.flatMap((cell) => NUMERIC.exec(cell)?.[1] ?? []).map(Number)
    this.looksSwapped =
      Math.min(stored.length, typed.length) >= ENOUGH_SIGNS &&
      stored.every((day) => day <= 12) &&
      typed.every((day) => day > 12)
  }

  /** What the column's own dates suggest, whatever was chosen. */
  get evidentOrder(): DateOrder | 'doubtful' {
    const orders = [...this.#orders.values()]
    if (orders.includes('doubtful')) return 'doubtful'
    return orders.includes('month_first') ? 'month_first' : 'day_first'
  }

  read(cell: string): DateReading {
    if (isCalendarDate(cell)) return { date: cell }
    // A date cell that lost its format, from 1982 to 2036.
    if (/^[34]\d{4}(\.\d+)?$/.test(cell)) return { date: dateOfSerial(Number(cell)) }

    const separator = NUMERIC.exec(latinDigits(cell))?.[2] ?? ''
    const order = this.#chosen ?? this.#orders.get(separator)
    const date = readTypedDate(cell, { monthFirst: order === 'month_first' })
    if (order === 'doubtful' && date !== readTypedDate(cell, { monthFirst: true })) {
      const onlyDayFirst = readTypedDate(cell, { monthFirst: true }) === null
      if (!onlyDayFirst) return { fault: 'doubtful' }
    }
    return date ? { date } : { fault: 'unreadable' }
  }
}
