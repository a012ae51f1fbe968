import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { parseSettings } from '../../bin/launcher/settings.js'

const read = (text) => Object.fromEntries(parseSettings(text, 'settings.env'))

test.group('settings.env', () => {
  test('reads a file as an editor saves it', ({ assert }) => {
    const text =
      '\uFEFF# Mail\r\nexport PORT = 4000 # spare\r\n\r\nSMTP_PASSWORD=a#b=$c\r\nMAIL_FROM="Rao <rao@example.com>"'
    assert.deepEqual(read(text), {
      PORT: '4000',
      SMTP_PASSWORD: 'a#b=$c',
      MAIL_FROM: 'Rao <rao@example.com>',
    })
  })

  test('a comment ends at an old Mac line end too', ({ assert }) => {
    assert.deepEqual(read('# Mail\rPORT=4000\rHOST=::\r'), { PORT: '4000', HOST: '::' })
  })

  test('keeps any quoted value exactly', async ({ assert }) => {
    const keeps = fc.property(fc.string(), (value) => {
      fc.pre(!value.includes("'"))
      assert.deepEqual(read(`A='${value}'\n`), { A: value })
    })
    await fc.assert(keeps, { seed: 1 })
  })

  test('names a bad line without quoting it, since it may be a password', ({ assert }) => {
    assert.throws(
      () => read('PORT=1\nhunter2\n'),
      /^Write line 2 of settings.env as NAME=value, or remove it.$/,
    )
  })
})
