import { style } from '@vanilla-extract/css'
import { media, vars } from './theme.css'

export const list = style({
  display: 'flex',
  gap: vars.space[5],
  marginBottom: vars.space[4],
  overflowX: 'auto',
  boxShadow: `inset 0 -1px ${vars.color.line}`,
  '@media': {
    [media.phone]: {
      gap: vars.space[4],
      fontSize: vars.text.sm,
      // From four to six tabs just fit, and more scroll.
      selectors: {
        '&:has(> :nth-child(4)):not(:has(> :nth-child(7)))': {
          gap: 10,
          justifyContent: 'space-between',
        },
      },
    },
  },
})

export const tab = style({
  display: 'flex',
  alignItems: 'center',
  textDecoration: 'none',
  minHeight: vars.control,
  padding: 0,
  background: 'none',
  border: 0,
  borderBottom: '2px solid transparent',
  color: vars.color.muted,
  fontWeight: 500,
  whiteSpace: 'nowrap',
  cursor: 'pointer',
  // The list clips a ring outside the tab, so the tab makes room for one inside, and no other moves.
  ':focus-visible': { outlineOffset: -2, paddingInline: 5, marginInline: -5 },
  selectors: {
    '&:first-child:focus-visible': { marginInline: '0 -10px' },
    '&:last-child:focus-visible': { marginInline: '-10px 0' },
    '&[data-state=active], &[aria-current=page]': {
      borderColor: vars.color.accent,
      color: vars.color.accent,
    },
  },
})
