import { useCombobox } from 'downshift'
import type { ReactElement, ReactNode } from 'react'
import { classes } from './classes'
import * as css from './combobox.css'
import { Input, type InputProps } from './input'

type Props<Item> = {
  text: string
  onText: (text: string) => void
  items: Item[]
  keyOf: (item: Item) => string
  draw: (item: Item) => ReactNode
  onPick: (item: Item) => void
  /** Shown in place of the list when it is empty. */
  message?: ReactNode
  /** Open only once something is typed. */
  needsText?: boolean
  inFlow?: boolean
  input: InputProps
  className?: string
}

/** A text field with a list to pick from, by mouse or arrow keys. */
export function Combobox<Item>({
  text,
  onText,
  items,
  keyOf,
  draw,
  onPick,
  message,
  needsText,
  inFlow,
  input,
  className,
}: Props<Item>): ReactElement {
  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox<Item>(
    {
      items,
      inputValue: text,
      selectedItem: null,
      defaultHighlightedIndex: 0,
      inputId: input.id,
      itemToString: () => '',
      // Leaving the field must not pick what happened to be highlighted.
      stateReducer: (_, { type, changes }) =>
        type === useCombobox.stateChangeTypes.InputBlur
          ? { ...changes, selectedItem: null }
          : changes,
      onSelectedItemChange: ({ selectedItem }) => selectedItem && onPick(selectedItem),
    },
  )
  const open =
    isOpen && (!needsText || text.trim() !== '') && (items.length > 0 || Boolean(message))
  const wiring = getInputProps({
    ref: input.ref,
    onChange: (event) => onText((event.target as HTMLInputElement).value),
  })

  return (
    <div className={classes(css.root, className)}>
      <Input
        {...input}
        {...wiring}
        aria-label={input['aria-label']}
        aria-labelledby={undefined}
        aria-expanded={open}
        aria-activedescendant={
          open && highlightedIndex in items ? wiring['aria-activedescendant'] : undefined
        }
      />
      <div hidden={!open} className={classes(css.panel, inFlow && css.inFlow)}>
        <ul {...getMenuProps({ 'aria-label': 'Suggestions' })} className={css.list}>
          {open &&
            items.map((item, index) => (
              <li
                key={keyOf(item)}
                {...getItemProps({ item, index })}
                data-highlighted={index === highlightedIndex}
                className={css.option}
              >
                {draw(item)}
              </li>
            ))}
        </ul>
        {items.length === 0 && (
          <div role="status" className={css.message}>
            {message}
          </div>
        )}
      </div>
    </div>
  )
}
