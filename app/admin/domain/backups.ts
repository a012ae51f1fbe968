export const REASONS = {
  nightly: 'Nightly',
  asked: 'Asked for here',
  command: 'By command',
  upgrade: 'Before an upgrade',
}
export type Reason = keyof typeof REASONS

/** A day, and time for the night's backup to finish. */
export const OVERDUE_HOURS = 26
