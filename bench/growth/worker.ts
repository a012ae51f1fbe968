import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { entryPoint } from './entry_point.js'

export type Worker = AsyncDisposable & {
  pid: number
  peakMb: () => number
  started: () => Promise<unknown>
  /** Rejects if the process ends. */
  died: () => Promise<never>
}

function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    // The process has ended.
    return ''
  }
}

/** The memory of a process and its children on Linux, with what they share counted once. */
export function familyMb(pid: number): number {
  const own = Number(/^Pss:\s*(\d+)/m.exec(read(`${pid}/smaps_rollup`))?.[1] ?? 0) / 1024
  const children = readdirSync('/proc').filter(
    (other) =>
      /^\d+$/.test(other) && read(`${other}/stat`).split(') ')[1]?.split(' ')[1] === String(pid),
  )
  return children.reduce((sum, child) => sum + familyMb(Number(child)), own)
}

/** A queue worker of its own, whose memory is watched. */
export function openWorker(databaseUrl: string, nodeFlags: string[] = []): Worker {
  const worker = fork(entryPoint('bin/worker'), {
    env: { ...process.env, DATABASE_URL: databaseUrl, LOG_LEVEL: 'error' },
    execArgv: [...process.execArgv, ...nodeFlags],
  })
  const exit = once(worker, 'exit')
  const ready = new Promise((heard) => worker.once('message', heard))
  const died = (): Promise<never> =>
    exit.then(() => Promise.reject(new Error('The worker stopped.')))
  let peak = 0
  const watch = setInterval(() => (peak = Math.max(peak, familyMb(worker.pid ?? 0))), 1000)
  return {
    pid: worker.pid ?? 0,
    started: () => Promise.race([ready, died()]),
    died,
    peakMb: () => Math.round(peak),
    async [Symbol.asyncDispose]() {
      clearInterval(watch)
      worker.kill('SIGKILL')
      await exit
    },
  }
}
