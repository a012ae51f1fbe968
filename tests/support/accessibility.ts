import AxeBuilder from '@axe-core/playwright'
import { DESK, PHONE } from './browser.js'

/** What axe finds wrong with the page as it stands, and whether it scrolls sideways. `except` selects a part to leave out, and `only` the one part to look at. */
export async function faultsOf(page, { except, only } = {}) {
  await page.evaluate(() =>
    Promise.all(
      document
        .getAnimations()
        .filter((animation) => animation.effect.getTiming().iterations === 1)
        .map((animation) => animation.finished),
    ),
  )
  // The default mode, made for frames from other sites, opens a second page each time and takes three times as long.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  // It is slow, and what it finds is never serious.
  axe.disableRules('region')
  if (except) axe.exclude(except)
  if (only) axe.include(only)
  const { violations } = await axe.analyze()
  const faults = violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
  const wide = await page.evaluate(
    (width) => document.documentElement.scrollWidth > width,
    page.viewportSize().width,
  )
  return wide ? [...faults, 'the page scrolls sideways'] : faults
}

/** Runs in the page. A dialog is fixed, so what it cuts off does not make the page scroll. */
function misfits(dialogs) {
  return dialogs.flatMap((dialog) => {
    const { top, left, bottom, right } = dialog.getBoundingClientRect()
    const { width, height } = dialog.ownerDocument.defaultView.visualViewport
    const outside = Math.max(-top, -left, bottom - height, right - width) > 1
    const spilt = [dialog, ...dialog.querySelectorAll(':scope > *, form > *, button')].find(
      (part) => part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 1,
    )
    return [
      ...(outside ? ['the dialog leaves the window'] : []),
      ...(spilt ? [`too wide for its place in the dialog: ${spilt.innerText.slice(0, 60)}`] : []),
    ]
  })
}

/** A list that fills with the console's errors and warnings, but for those that `isExpected`. */
function watchConsole(page, isExpected = () => false) {
  const said = []
  page.on('console', (message) => {
    const text = message.text()
    if (!['error', 'warning'].includes(message.type())) return
    if (!text.endsWith('blocked by Playwright') && !isExpected(text))
      said.push(`the console says ${text}`)
  })
  return said
}

/**
 * Gives a function that looks at the page at a desk in light, then on a phone in the dark, and
 * leaves it at the desk. It answers with the faults, and with what the console has said since last time.
 */
export async function inspectorOf(page, isExpected) {
  const [devtools, said] = [
    await page.context().newCDPSession(page),
    watchConsole(page, isExpected),
  ]
  async function turnTo({ viewport, hasTouch = false }, colorScheme) {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch })
  }
  const look = async (parts) => [
    ...(await faultsOf(page, parts)),
    ...(await page.$$eval('[role=dialog]', misfits)),
  ]
  return async function inspect(name, parts) {
    const atDesk = await look(parts)
    await turnTo(PHONE, 'dark')
    const onPhone = await look(parts)
    await turnTo(DESK, 'light')
    return [
      ...atDesk.map((fault) => `${name} at 1440: ${fault}`),
      ...onPhone.map((fault) => `${name} at 390: ${fault}`),
      ...said.splice(0).map((fault) => `${name}: ${fault}`),
    ]
  }
}
