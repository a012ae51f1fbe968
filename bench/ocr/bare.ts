import Tesseract from 'tesseract.js'
import { startEngine } from '#shared/pages/ocr/tesseract'
import { secondsToRead, type Page } from './native.js'

/** How long tesseract.js alone takes once warm, given each picture and its language as native Tesseract is. */
export async function bareSeconds(pages: Page[]): Promise<number> {
  const engines = new Map<string, Tesseract.Worker>()
  async function read({ path, language }: Page, core: number): Promise<void> {
    const key = `${language} ${core}`
    const engine =
      engines.get(key) ?? (await startEngine(language === 'eng' ? [language] : ['eng', language]))
    engines.set(key, engine)
    await engine.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.AUTO })
    await engine.recognize(path)
  }
  try {
    await secondsToRead(pages, read)
    return await secondsToRead(pages, read)
  } finally {
    await Promise.all([...engines.values()].map((engine) => engine.terminate()))
  }
}
