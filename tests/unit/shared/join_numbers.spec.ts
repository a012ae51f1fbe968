import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { joinNumbers } from '#shared/pages/ocr/join_numbers'

/** A bar stands for a gap no wider than that between words. A doubtful word comes back with a ?. */
function read(printed: string) {
  let next = 0
  const pieces = `a a a a a a ${printed} a`.matchAll(/([^ |]+)([ |]?)/g)
  const words = [...pieces].map(([, text, gap]) => {
    const word = { text, confidence: 95, left: next, right: next + text.length * 12 }
    next = word.right + (gap === ' ' && /[.,]$/.test(text) ? 14 : 8)
    return word
  })
  return joinNumbers({ top: 0, bottom: 30, words })
    .words.slice(6, -1)
    .map(({ text, confidence }) => text + (confidence < 70 ? '?' : ''))
    .join(' ')
}

test.group('Numbers that OCR breaks apart', () => {
  test('{printed} is read as {expected}')
    .with([
      { printed: 'दिनांक 24.|09.|2025 को', expected: 'दिनांक 24.09.2025 को' },
      { printed: 'दिनांक ०९/ ०१/ २०२६.', expected: 'दिनांक ०९/०१/२०२६.' },
      { printed: '5. 12-|03-|2024', expected: '5. 12-03-2024' },
      { printed: 'संख्या 393/|2021', expected: 'संख्या 393/2021' },
      { printed: '47,|28,|706 रुपये', expected: '47,28,706? रुपये' },
      { printed: 'Rs. 2,|36,|400/-', expected: 'Rs. 2,36,400/-?' },
      { printed: 'कुल 57,|37,029 है', expected: 'कुल 57,37,029? है' },
      { printed: '५०,|०३,|९३९ मिळाले', expected: '५०,०३,९३९? मिळाले' },
      { printed: 'धारा 34, 302 तथा', expected: 'धारा 34, 302 तथा' },
      { printed: 'धारा 34,|302 तथा', expected: 'धारा 34,? 302? तथा' },
      { printed: 'धारा 147,|148,|149', expected: 'धारा 147, 148, 149' },
      { printed: 'धारा 34, 50,000 रुपये', expected: 'धारा 34,? 50,000? रुपये' },
      { printed: 'धारा 138,|50,|000 रुपये', expected: 'धारा 138, 50,000? रुपये' },
    ])
    .run(({ assert }, { printed, expected }) => assert.equal(read(printed), expected))

  test('no character is lost, added or moved', async ({ assert }) => {
    const piece = fc.stringMatching(/^([0-9]{1,4}[.,/-]?|Rs\.)[ |]$/)
    const bare = (text: string) => text.replace(/[ |?]/g, '')
    const property = fc.property(fc.array(piece, { minLength: 1 }), (pieces) =>
      assert.equal(bare(read(pieces.join(''))), bare(pieces.join(''))),
    )
    await fc.assert(property, { seed: 1, numRuns: 500 })
  })
})
