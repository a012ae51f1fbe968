import Tesseract from 'tesseract.js'
import { startEngine } from '#shared/pages/ocr/tesseract'
import type { Page } from './native.js'

type Bare = AsyncDisposable & { read: (page: Page, core: number) => Promise<void> }

/** tesseract.js alone, given each picture and its language as native Tesseract is. */
export function openBare(): Bare {
  const engines = new Map<string, Tesseract.Worker>()
  return {
    async read({ path, language }, core) {
      const key = `${language} ${core}`
      const engine =
        engines.get(key) ?? (await startEngine(language === 'eng' ? [language] : ['eng', language]))
      engines.set(key, engine)
      await engine.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.AUTO })
      await engine.recognize(path)
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([...engines.values()].map((engine) => engine.terminate()))
    },
  }
}
