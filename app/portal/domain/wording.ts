import type { Language } from '#clients/domain/client_choices'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { longDate, longDay } from '#shared/domain/long_date'
import { english, type Words } from './words/english.js'
import { hindi } from './words/hindi.js'
import { marathi } from './words/marathi.js'

export type { Words }
export const WORDS: Record<Language, Words> = { english, hindi, marathi }

export const dateIn = ({ locale }: Words, date: CalendarDate): string => longDate(date, locale)
export const dayIn = ({ locale }: Words, date: CalendarDate): string => longDay(date, locale)
