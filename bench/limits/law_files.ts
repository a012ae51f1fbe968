import { gzipSync } from 'node:zlib'
import { ask } from '../growth/practice.js'
import { MB, textOf } from './files.js'
import { formOf, jobEnded, make, type Trial } from './trial.js'

const law = (file: () => Buffer | string, refused?: RegExp): Trial => ({
  refused,
  worker: true,
  async prepare(stage) {
    await ask(stage.url, 'update users set is_super_admin = true')
    const form = formOf(Buffer.from(file()))
    return async () => {
      const id = await make(stage, '/api/admin/law-imports', form)
      await jobEnded(
        stage,
        `select cause from law_imports where id = '${id}' and state in ('done', 'refused', 'failed')`,
      )
    }
  },
})

/** As many pieces as fit in this size. */
function filled(bytes: number, piece: (nth: number) => string): string[] {
  const pieces: string[] = []
  for (let size = 0; ;) {
    const next = piece(pieces.length + 1)
    if ((size += Buffer.byteLength(next) + 1) > bytes) return pieces
    pieces.push(next)
  }
}

/** Nine tenths of each is a field that is not read: `bench research` measures the indexing. */
const judgments = (bytes: number, series: string): string[] =>
  filled(bytes, (nth) =>
    JSON.stringify({
      id: `${series} ${nth}`,
      title: `${series} ${nth} v. Example`,
      text: textOf(20_000),
      markup: textOf(180_000),
    }),
  )

const judgmentList = (bytes: number): string => `[${judgments(bytes, 'Listed')}]`
const judgmentLines = (bytes: number): string => judgments(bytes, 'Lined').join('\n')

const sectionLines = (bytes: number): string =>
  filled(bytes, (nth) =>
    JSON.stringify({ act: 'Sample Act, 2020', section: nth, heading: 'Sums', text: textOf(6000) }),
  ).join('\n')

function akomaNtoso(bytes: number): string {
  const clause = `<subsection><num>(1)</num><content><p>${textOf(150)}</p></content></subsection>`
  const sections = filled(
    bytes,
    (nth) => `<section><num>${nth}</num><heading>Sums</heading>${clause.repeat(300)}</section>`,
  )
  return `<akomaNtoso><act><preface><shortTitle>Example Act, 2020</shortTitle></preface><body>${sections.join('\n')}</body></act></akomaNtoso>`
}

const printed = (bytes: number): string =>
  `THE PRINTED ACT, 2020\n${filled(bytes, (nth) => `${nth}. Sums.—${textOf(60_000)}`).join('\n')}`

export const LAW_FILES: Record<string, Trial> = {
  'law upload past 100 MB': law(() => judgmentLines(102 * MB), /100 MB/),
  'law file unpacking past 50 MB': law(() => gzipSync(judgmentList(51 * MB)), /50 MB/),
  'law lines past 50 MB of sections': law(() => gzipSync(sectionLines(55 * MB)), /50 MB/),
  'law upload of 100 MB, as JSON Lines': law(() => judgmentLines(100 * MB)),
  'law file of 50 MB, as JSON': law(() => judgmentList(49.9 * MB)),
  'act of 10,000,000 characters, as Akoma Ntoso': law(() => akomaNtoso(9_990_000)),
  'act of 10,000,000 characters, as plain text': law(() => printed(9_990_000)),
  'act past 10,000,000, as Akoma Ntoso': law(() => akomaNtoso(49 * MB), /1,00,00,000/),
  'act past 10,000,000, as plain text': law(() => printed(49 * MB), /1,00,00,000/),
}
