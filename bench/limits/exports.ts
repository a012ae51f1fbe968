import { ask } from '../growth/practice.js'
import type { Trial } from './trial.js'

/** Every client is a row of the chart of enquiries. */
const enquiries = (rows: number, refused?: RegExp): Trial => ({
  refused,
  async prepare({ url, site }) {
    await ask(
      url,
      `insert into clients (id, firm_id, created_by, name, referred_by, search)
       select gen_random_uuid(), firm_id, created_by, 'Sample ' || nth, 'Example ' || nth, ''
       from (select * from clients limit 1) as first, generate_series((select count(*) from clients) + 1, ${rows}) as nth;
       analyze clients`,
    )
    return () => site.visit('/exports/analytics/enquiries?year=all')
  },
})

export const EXPORTS: Record<string, Trial> = {
  'analytics export of 200,000 rows': enquiries(200_000),
  'analytics export of 200,001 rows': enquiries(200_001, /2,00,001 rows.*2,00,000/),
}
