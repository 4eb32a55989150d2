import { useEffect, useEffectEvent } from 'react';
import { SECOND } from '../../domain/time/durations.ts';

const EVERY = 10 * SECOND;

/** While it is needed, tries whenever the phone reconnects, and at intervals. */
export function useRetry(isNeeded: boolean, work: () => Promise<unknown>): void {
  const attempt = useEffectEvent(() => void work().catch(() => {}));
  useEffect(() => {
    if (!isNeeded) return undefined;
    const again = () => attempt();
    const timer = setInterval(again, EVERY);
    addEventListener('online', again);
    return () => {
      clearInterval(timer);
      removeEventListener('online', again);
    };
  }, [isNeeded]);
}
