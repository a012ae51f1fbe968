import { test } from '@japa/runner'
import { demoClient } from '#database/factories/client'
import { almanacAround } from '#database/factories/history'
import { demoMatter } from '#database/factories/matter'

test('the demo’s matters are filed all through the year, and before they are heard', ({
  assert,
}) => {
  const day = almanacAround('2026-12-30')
  const matters = Array.from({ length: 300 }, (_, at) => demoMatter(at, [demoClient(0)], day))
  const months = Array(12).fill(0)
  for (const { filed, listings } of matters) {
    assert.isTrue(filed < listings.at(-1).date)
    if (filed.startsWith('2026')) months[Number(filed.slice(5, 7)) - 1] += 1
  }
  assert.isBelow(Math.max(...months), 4 * Math.min(...months), String(months))
})
