import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react'
import { IconButton } from './button'
import * as css from './dialog.css'
import { forScreenReaders } from './global.css'

export type DialogProps = {
  title: string
  description?: string
  width?: keyof typeof css.content
  footer?: ReactNode
  /** Makes the body and the footer a form. */
  onSubmit?: (event: FormEvent) => void
  /** A stray tap outside must not throw away what was typed. */
  keepOpen?: boolean
  onClose: () => void
  children: ReactNode
}

/** Radix gives focus back to a trigger of its own; ours are opened by any button. */
function useReturnFocus(): () => void {
  const [opener] = useState(document.activeElement)
  return () => {
    if (opener instanceof HTMLElement && !document.querySelector('[role=dialog]'))
      opener.focus({ preventScroll: true })
  }
}

const FIELD =
  ':is([type=text], [type=email], [type=tel], [type=password], select, textarea):enabled'

function focusFirstField(event: Event): void {
  const find = (selector: string): HTMLElement | null =>
    (event.currentTarget as HTMLElement).querySelector(selector)
  const field = find('[data-autofocus]') ?? find(FIELD)
  if (!field) return
  event.preventDefault()
  field.focus()
}

/** Focus is held inside a dialog, so the keyboard can scroll a long text only if that takes focus itself. */
function tabStopWhileScrolling(body: HTMLElement | null): (() => void) | undefined {
  if (!body) return
  const observer = new ResizeObserver(() => {
    if (body.scrollHeight > body.clientHeight) body.tabIndex = 0
    else body.removeAttribute('tabindex')
  })
  observer.observe(body)
  return () => observer.disconnect()
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({
  title,
  description,
  width = 'narrow',
  footer,
  onSubmit,
  keepOpen,
  onClose,
  children,
}: DialogProps): ReactElement {
  const returnFocus = useReturnFocus()
  const parts = (
    <>
      <div ref={onSubmit ? undefined : tabStopWhileScrolling} className={css.body}>
        {children}
      </div>
      {footer && <div className={css.footer}>{footer}</div>}
    </>
  )

  function submit(event: FormEvent): void {
    // React bubbles through portals, and this dialog may have been opened from another form.
    event.stopPropagation()
    onSubmit?.(event)
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={css.overlay}>
          <Radix.Content
            className={css.content[width]}
            {...(!description && { 'aria-describedby': undefined })}
            onOpenAutoFocus={focusFirstField}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={(event) => keepOpen && event.preventDefault()}
            onEscapeKeyDown={(event) =>
              (event.target as Element).matches('[aria-expanded=true]') && event.preventDefault()
            }
          >
            <div className={css.header}>
              <div className={css.heading}>
                <Radix.Title className={css.title}>{title}</Radix.Title>
                {description && (
                  <Radix.Description className={css.description}>{description}</Radix.Description>
                )}
              </div>
              <IconButton label="Close" icon={X} onClick={onClose} />
            </div>
            {onSubmit ? (
              <form noValidate className={css.form} onSubmit={submit}>
                {parts}
              </form>
            ) : (
              parts
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}

export function Drawer({
  title,
  onClose,
  children,
}: Pick<DialogProps, 'title' | 'onClose' | 'children'>): ReactElement {
  const returnFocus = useReturnFocus()
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={css.overlay}>
          <Radix.Content
            className={css.drawer}
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
          >
            <Radix.Title className={forScreenReaders}>{title}</Radix.Title>
            <div className={css.drawerClose}>
              <IconButton label="Close menu" icon={X} onClick={onClose} />
            </div>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}
