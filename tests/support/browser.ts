import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { getActiveTestOrFail } from '@japa/runner'
import { appUrl } from '#config/app'
import { Visitor } from './visitor.js'

export const DESK = { viewport: { width: 1440, height: 900 } }
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }

function chromiumPath() {
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  )
  const found = process.env.CHROMIUM_PATH ?? onPath.find(existsSync)
  if (!found) throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH.')
  return found
}

let launching

/**
 * A page, signed in if `as` is given (a member, or a `Visitor`), that closes with the test. The test fails if the page throws
 * or breaks the content security policy, unless `mayCrash`.
 */
export async function openPage({ as, mayCrash, ...device } = {}) {
  const { chromium } = await import('playwright-core')
  launching ??= chromium.launch({
    executablePath: chromiumPath(),
    args: ['--disable-gpu', '--disable-quic'],
    // In a locale that is not UTF-8, Chromium drops a download's Devanagari name.
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  })
  // Far from India, so that a date which leans on the browser's zone shows up wrong.
  const context = await (
    await launching
  ).newContext({
    ...DESK,
    baseURL: appUrl,
    timezoneId: 'America/Los_Angeles',
    // What a worker answers or fetches, `page.route` does not see.
    serviceWorkers: 'block',
    ...device,
  })
  context.setDefaultTimeout(30_000)
  if (as) {
    const { cookies } = as instanceof Visitor ? as : await Visitor.signedIn(as)
    await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: appUrl })))
  }

  const page = await context.newPage()
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      faults.push(message.text())
  })
  getActiveTestOrFail().cleanup(async () => {
    await context.close()
    if (faults.length > 0 && !mayCrash)
      throw new Error(`The browser reported:\n${faults.join('\n')}`)
  })
  return page
}

export async function closeBrowser() {
  await (await launching)?.close()
}
