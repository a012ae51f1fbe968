import { Refusal } from '../domain/refusal.js'

const MOST_FAULTS = 4

/**
 * What a long job writes on its row when a slice fails. A refusal ends it at once and in its own
 * words; anything else is tried a few times, and then told as `otherwise`.
 */
export function afterFault(
  error: unknown,
  earlier: number,
  otherwise: string,
): { faults: number; status?: 'failed'; failure?: string } {
  const faults = earlier + 1
  if (error instanceof Refusal) return { faults, status: 'failed', failure: error.message }
  return faults >= MOST_FAULTS ? { faults, status: 'failed', failure: otherwise } : { faults }
}
