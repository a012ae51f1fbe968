import { keyframes, style, styleVariants } from '@vanilla-extract/css'
import { fadeIn } from './global.css'
import { layer, media, vars } from './theme.css'

export const overlay = style({
  position: 'fixed',
  inset: 0,
  zIndex: layer.dialog,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  placeItems: 'center',
  background: vars.color.overlay,
  animation: `${fadeIn} 0.12s`,
  '@media': { [media.phone]: { alignItems: 'end' } },
})

const panel = style({
  display: 'flex',
  flexDirection: 'column',
  width: '100%',
  maxHeight: '90dvh',
  background: vars.color.surface,
  borderRadius: vars.radius.md,
  boxShadow: vars.shadow,
  outline: 'none',
  // Or else the tabs would move from under the finger, with each pane's height.
  selectors: { '&:has([role=tablist])': { height: 760 } },
  '@media': { [media.phone]: { borderRadius: '14px 14px 0 0' } },
})
const upTo = (maxWidth: number): [string, object] => [
  panel,
  { '@media': { '(min-width: 720px)': { maxWidth } } },
]
export const content = styleVariants({ narrow: upTo(500), wide: upTo(700) })

export const header = style({
  display: 'flex',
  alignItems: 'flex-start',
  justifyContent: 'space-between',
  gap: vars.space[2],
  padding: `${vars.space[3]} ${vars.space[2]} ${vars.space[3]} 20px`,
  borderBottom: `1px solid ${vars.color.line}`,
  '@media': { [media.phone]: { paddingLeft: vars.space[4] } },
})
export const heading = style({ alignSelf: 'center', minWidth: 0 })
export const title = style({ fontSize: vars.text.lg })
export const description = style({ color: vars.color.muted, fontSize: vars.text.sm })
export const form = style({ display: 'flex', flexDirection: 'column', flexGrow: 1, minHeight: 0 })
export const body = style({
  position: 'relative',
  flexGrow: 1,
  padding: `${vars.space[4]} 20px`,
  overflowY: 'auto',
  // A field that takes focus brings its label and its error into sight.
  scrollPaddingBlock: '32px 56px',
  ':focus-visible': { outlineOffset: -2 },
  '@media': { [media.phone]: { paddingInline: vars.space[4] } },
})
export const footer = style({
  display: 'grid',
  gridAutoFlow: 'column',
  justifyContent: 'end',
  gap: vars.space[2],
  padding: `${vars.space[3]} 20px max(${vars.space[3]}, env(safe-area-inset-bottom))`,
  borderTop: `1px solid ${vars.color.line}`,
  '@media': { [media.phone]: { gridAutoColumns: '1fr', paddingInline: vars.space[4] } },
})

const slideIn = keyframes({ from: { transform: 'translateX(-100%)' } })
export const drawer = style({
  position: 'fixed',
  inset: '0 auto 0 0',
  width: 280,
  background: vars.color.paper,
  boxShadow: vars.shadow,
  outline: 'none',
  animation: `${slideIn} 0.18s ease-out`,
})
export const drawerClose = style({ position: 'absolute', top: 10, right: 8 })
