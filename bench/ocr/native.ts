import { execFile } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { promisify } from 'node:util'
import type { Language } from '#shared/domain/pages/reading'

export type Page = { path: string; language: Language }

/** What native Tesseract reads on a page, given its language. */
export async function readNatively({ path, language }: Page): Promise<string> {
  const languages = language === 'eng' ? language : `eng+${language}`
  // A process for each core is faster than Tesseract's own threads.
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' }
  return (await promisify(execFile)('tesseract', [path, '-', '-l', languages], { env })).stdout
}

/** How long the pages take, with each core reading the next that is left. */
export async function secondsToRead(
  pages: Page[],
  read: (page: Page, core: number) => Promise<unknown>,
): Promise<number> {
  const [left, started] = [[...pages], performance.now()]
  async function lane(core: number): Promise<void> {
    for (let page = left.shift(); page; page = left.shift()) await read(page, core)
  }
  await Promise.all(Array.from({ length: availableParallelism() }, (_, core) => lane(core)))
  return (performance.now() - started) / 1000
}
