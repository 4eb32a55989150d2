import { STORED_PREFIX } from '../../ui/stored-state.ts';

const KEY = `${STORED_PREFIX}waiting-order`;

/** The order that waits for a confirmed address, whose link opens in another tab. */
export const waitingOrder = () => localStorage.getItem(KEY);

export function keepWaitingOrder(path: string | null): void {
  if (path) localStorage.setItem(KEY, path);
  else localStorage.removeItem(KEY);
}
