import { useEffect, useRef, type RefObject } from 'react'

/** For a strip of tabs that is wider than a phone: keeps the current one in sight, and leaves the page still. */
export function useTabInView<Strip extends HTMLElement>(current: string): RefObject<Strip | null> {
  const ref = useRef<Strip>(null)
  useEffect(() => {
    const strip = ref.current
    const tab = strip?.querySelector('[aria-current], [aria-selected=true]')
    if (!strip || !tab) return
    const middle = (of: Element): number => of.getBoundingClientRect().x + of.clientWidth / 2
    // The tab's width changes when its font arrives, and the strip's when the phone is turned.
    const sizes = new ResizeObserver(() => strip.scrollBy(middle(tab) - middle(strip), 0))
    sizes.observe(strip)
    sizes.observe(tab)
    return () => sizes.disconnect()
  }, [current])
  return ref
}
