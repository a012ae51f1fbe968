import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { findCase } from '#cases/index'
import { openMatter } from '#forms/actions/open_matter'
import { findForm } from '#forms/index'
import { aClient, aFirm } from '#tests/support/practice'

const titled = (petitioner, respondent) => ({
  petitioners: [{ name: petitioner }],
  respondents: [{ name: respondent }],
})
const against = { opponents: [{ name: 'Sample Traders', details: 'Thane' }] }
const addressed = { addressee_name: 'Adv. Sample', addressee_address: 'Thane' }

test('a case opened from {slug} is “{title}”, and our side is {side}')
  .with(
    [
      ['plaint', against, 'Mohan Rao v. Sample Traders', 'petitioner'],
      [
        'written-statement',
        titled('Sample Traders', 'Mohan Rao'),
        'Sample Traders v. Mohan Rao',
        'respondent',
      ],
      [
        'vakalatnama',
        titled('MOHAN RAO', 'Sample Traders'),
        'MOHAN RAO v. Sample Traders',
        'petitioner',
      ],
      ['vakalatnama', titled('Sample Traders', 'M. Rao'), 'Sample Traders v. M. Rao', null],
      ['regular-bail', {}, 'Mohan Rao: Application for regular bail', 'respondent'],
      ['reply-to-legal-notice', addressed, 'Mohan Rao: Reply to a legal notice', 'respondent'],
    ].map(([slug, typed, title, side]) => ({ slug, typed, title, side })),
  )
  .run(async ({ assert }, { slug, typed, title, side }) => {
    const admin = await aFirm()
    const client = await aClient(admin, { name: 'Mohan Rao' })
    const { definition } = await findForm(admin, slug)
    const id = await db.transaction((trx) => openMatter(admin, definition, typed, client, trx))
    assert.containSubset(await findCase(admin, id), { title, ourSide: side })
  })
