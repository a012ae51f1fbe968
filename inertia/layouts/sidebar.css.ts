import { style } from '@vanilla-extract/css'
import { vars } from '~/ui/theme.css'

export const sidebar = style({ display: 'flex', flexDirection: 'column', height: '100%' })
export const top = style({
  display: 'flex',
  alignItems: 'center',
  flexShrink: 0,
  height: 64,
  padding: '0 20px',
})
export const nav = style({
  flex: 1,
  overflowY: 'auto',
  padding: `0 ${vars.space[3]} ${vars.space[3]}`,
})

export const group = style({
  padding: `${vars.space[3]} 10px ${vars.space[1]}`,
  color: vars.color.muted,
  fontSize: '0.6875rem',
  fontWeight: 600,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
})

export const link = style({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  minHeight: vars.control,
  padding: '0 10px',
  borderRadius: vars.radius.sm,
  color: vars.color.ink,
  textDecoration: 'none',
  ':hover': { background: vars.color.sunken },
  '@media': { '(pointer: fine)': { minHeight: 30 } },
  selectors: {
    '&[aria-current=page]': {
      background: vars.color.accentSoft,
      color: vars.color.accent,
      fontWeight: 600,
    },
  },
})

export const label = style({ marginRight: -6, whiteSpace: 'nowrap' })
export const tag = style({
  margin: '0 -8px 0 auto',
  padding: '1px 4px',
  overflow: 'hidden',
  borderRadius: 999,
  background: vars.color.accentSoft,
  color: vars.color.accent,
  fontSize: '0.5625rem',
  fontWeight: 600,
})

export const foot = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space[2],
  padding: `${vars.space[3]} ${vars.space[4]}`,
  borderTop: `1px solid ${vars.color.line}`,
})
