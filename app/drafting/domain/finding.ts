import type { Span } from '#library/domain/citations/citation'

const STATUSES = {
  mismatch: 'Mismatch',
  wrong_code: 'Wrong code',
  unknown: 'Unverified',
  verified: 'Verified',
}
export type Status = keyof typeof STATUSES

export type Verdict = {
  status: Status
  message: string
  /** Its page in the library. */
  href?: string
  overruledBy?: string
}

/** `bare_provision` is a section with no act beside it; `figure` is a date or sum that a model wrote. */
export type Finding = Span &
  Verdict & {
    kind: 'judgment' | 'provision' | 'bare_provision' | 'statute' | 'quotation' | 'figure'
    text: string
    /** Where its mark goes, if not at its end: after the act's name, so that the two stay together. */
    markAt?: number
    /** Which number of a list it is about. */
    among?: string
  }

export const needsAttention = ({ status, overruledBy }: Verdict): boolean =>
  status !== 'verified' || Boolean(overruledBy)

export const labelOf = ({ status, overruledBy }: Verdict): string =>
  overruledBy && status !== 'mismatch' ? 'Overruled' : STATUSES[status]

export const unknown = (message: string, href?: string): Verdict => ({
  status: 'unknown',
  message,
  href,
})
