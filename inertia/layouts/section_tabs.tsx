import { Link, usePage } from '@inertiajs/react'
import type { ReactElement } from 'react'
import { useSession } from '~/client/use_session'
import { classes } from '~/ui/classes'
import { notOnPaper } from '~/ui/global.css'
import * as css from '~/ui/tabs.css'
import { useTabInView } from '~/ui/use_tab_in_view'
import { screenAt } from './navigation'
import { isAmong, SECTIONS } from './sections'

/** Links to the parts of the current screen, if it has several. */
export function SectionTabs(): ReactElement | null {
  const { user } = useSession()
  const path = usePage().url.split(/[?#]/)[0]
  const sections = (SECTIONS[screenAt(path)?.href ?? ''] ?? []).filter((section) =>
    isAmong(user, section.for),
  )
  const list = useTabInView<HTMLElement>(path)

  if (sections.length < 2) return null
  const current = sections.findLast(({ href }) => `${path}/`.startsWith(`${href}/`))
  return (
    <nav ref={list} aria-label="Sections" className={classes(css.list, notOnPaper)}>
      {sections.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === current?.href ? 'page' : undefined}
          className={css.tab}
        >
          {label}
        </Link>
      ))}
    </nav>
  )
}
