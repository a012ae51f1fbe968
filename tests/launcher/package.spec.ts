import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from '@japa/runner'
import { createScratchDatabase } from '#database/scratch_database'
import { day, PASSWORD } from '#tests/support/practice'
import { Visitor } from '#tests/support/visitor'
import { freePort } from '../../bin/launcher/system/ports.js'
import { launched, scratchFolder, statusOf } from './support/launched.js'

test.group('the packed product', () => {
  test('installs, and takes a diary to the board without writing inside the package', async ({
    assert,
    cleanup,
  }) => {
    const desk = scratchFolder()
    const database = await createScratchDatabase('packed')
    cleanup(() => database.drop())
    const succeed = async (...args) => {
      const { code, stdout, stderr } = await launched(...args).ended
      assert.equal(code, 0, stderr)
      return stdout
    }

    await succeed(['npm', 'pack', '--pack-destination', desk])
    const [tarball] = readdirSync(desk)
    writeFileSync(join(desk, 'package.json'), '{}')
    await succeed(['npm', 'install', '--prefer-offline', '--no-audit', `./${tarball}`], {}, desk)
    const contents = () => readdirSync(join(desk, 'node_modules/munshi'), { recursive: true })
    const installed = contents()

    const munshi = join(desk, 'node_modules/.bin/munshi')
    const settings = {
      MUNSHI_HOME: join(desk, 'data'),
      MUNSHI_CACHE: join(desk, 'cache'),
      DATABASE_URL: database.url,
      PORT: String(await freePort()),
    }
    assert.match(await succeed([munshi, '--help'], settings, desk), /start[^]*ace/)

    const server = launched([munshi, 'start'], settings, desk)
    const [, link] = await server.printed(/set-up link.*\n(http\S+)\n/)
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(link)).text())
    assert.equal(await statusOf(new URL(script, link)), 200)

    const email = 'rao@example.com'
    const ace = async (...args) =>
      JSON.parse(await succeed([munshi, 'ace', ...args, '--json'], settings, desk))
    await ace('firms:create', '--name', 'Sample Chambers', '--owner', email, '--password', PASSWORD)
    const diary = `Case No,Parties,Court,Next Date\nRCS 12/2025,Joshi v. Shah,Civil Court Pune,${day(1)}`
    writeFileSync(join(desk, 'diary.csv'), diary)
    assert.equal((await ace('cases:import', 'diary.csv', '--as', email)).created, 1)

    const advocate = Object.assign(new Visitor(), { origin: new URL(link).origin })
    await advocate.post('/api/auth/login', { email, password: PASSWORD })
    const board = async (date) => JSON.stringify((await advocate.page(`/board?date=${date}`)).props)
    assert.include(await board(day(1)), 'Joshi v. Shah')
    assert.notInclude(await board(day(2)), 'Joshi v. Shah')

    assert.equal((await server.stop()).code, 0)
    assert.sameMembers(contents(), installed)
  })
})
