/** Each prints its table and says whether it met its targets. */
const BENCHMARKS: Record<string, () => Promise<{ default: () => Promise<boolean> }>> = {
  pages: () => import('./pages.js'),
  load: () => import('./load.js'),
  limits: () => import('./limits.js'),
  search: () => import('./search.js'),
  import: () => import('./import.js'),
  research: () => import('./research.js'),
  ocr: () => import('./ocr.js'),
  bulk: () => import('./bulk.js'),
  citations: () => import('./citations.js'),
  analysis: () => import('./analysis.js'),
  backup: () => import('./backup.js'),
  analytics: () => import('./analytics.js'),
}

const known = Object.keys(BENCHMARKS)
const asked = process.argv.slice(2)
const unknown = asked.find((name) => !known.includes(name))

if (unknown !== undefined) {
  console.error(`There is no benchmark named “${unknown}”. Choose from: ${known.join(', ')}.`)
  process.exitCode = 1
} else {
  for (const name of asked.length > 0 ? asked : known) {
    const { default: benchmark } = await BENCHMARKS[name]()
    if (!(await benchmark())) process.exitCode = 1
  }
}
