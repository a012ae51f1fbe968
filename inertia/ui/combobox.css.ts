import { style } from '@vanilla-extract/css'
import { layer, vars } from './theme.css'

export const root = style({ position: 'relative', minWidth: 0 })

export const panel = style({
  position: 'absolute',
  top: 'calc(100% + 4px)',
  insetInline: 0,
  zIndex: layer.popover,
  padding: vars.space[1],
  background: vars.color.surface,
  border: `1px solid ${vars.color.line}`,
  borderRadius: vars.radius.md,
  boxShadow: vars.shadow,
})
/** It scrolls, and not the panel, since only this is moved to follow the arrow keys. */
export const list = style({ maxHeight: 'min(430px, 60dvh)', overflowY: 'auto' })
/** In a short dialog, a floating list would be cut off. */
export const inFlow = style({ position: 'static', marginTop: vars.space[1], boxShadow: 'none' })

export const option = style({
  padding: `${vars.space[2]} ${vars.space[3]}`,
  borderRadius: vars.radius.sm,
  cursor: 'pointer',
  selectors: { '&[data-highlighted=true]': { background: vars.color.accentSoft } },
})
export const message = style({ padding: vars.space[3], color: vars.color.muted })
