import { useDeferredValue, type ReactNode } from 'react';

/** For what is out of sight as a page opens, so that a slow phone draws the rest sooner. */
export function AfterFirstPaint({ children }: { children: ReactNode }) {
  return useDeferredValue(true, false) && children;
}
