import { useSyncExternalStore } from 'react';
import { createListeners } from './listeners.ts';

const KEY = 'token';
const listeners = createListeners('storage');

/** Told of each login and logout in this tab. */
export const sessionChanges = createListeners();

export function storedToken(): string | null {
  return localStorage.getItem(KEY);
}

export function storeToken(token: string | null): void {
  if (token === null) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, token);
  listeners.notify();
}

/** The stored token, read again on every render and whenever any tab changes it. */
export function useToken(): string | null {
  return useSyncExternalStore(watchToken, storedToken, () => null);
}

export const watchToken = listeners.subscribe;

/** After a login in another tab, what this one has loaded or holds may be a different user's. */
export function reloadOnLoginElsewhere(): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (key === KEY && newValue !== null) location.reload();
  });
}
