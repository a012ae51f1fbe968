import { Tabs as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import * as css from './tabs.css'
import { useTabInView } from './use_tab_in_view'

type Props<Key extends string> = {
  tabs: { key: Key; label: string; content: ReactNode }[]
  value: Key
  onChange: (key: Key) => void
}

/** Every pane stays mounted, so a form keeps what was typed in the hidden ones. */
export function Tabs<Key extends string>({ tabs, value, onChange }: Props<Key>): ReactElement {
  const strip = useTabInView<HTMLDivElement>(value)
  return (
    <Radix.Root value={value} onValueChange={(key) => onChange(key as Key)}>
      <Radix.List ref={strip} className={css.list}>
        {tabs.map(({ key, label }) => (
          <Radix.Trigger key={key} value={key} className={css.tab}>
            {label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ key, content }) => (
        <Radix.Content key={key} value={key} forceMount hidden={key !== value} tabIndex={-1}>
          {content}
        </Radix.Content>
      ))}
    </Radix.Root>
  )
}
