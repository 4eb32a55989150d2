import { useSyncExternalStore } from 'react';

const KEY = 'token';
const listeners = new Set<() => void>();

export function storedToken(): string | null {
  return localStorage.getItem(KEY);
}

export function storeToken(token: string | null): void {
  if (token === null) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, token);
  for (const listener of listeners) listener();
}

/** The stored token, read again on every render and whenever any tab changes it. */
export function useToken(): string | null {
  return useSyncExternalStore(watchToken, storedToken, () => null);
}

export function watchToken(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** After a login in another tab, what this one has loaded or holds may be a different user's. */
export function reloadOnLoginElsewhere(): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (key === KEY && newValue !== null) location.reload();
  });
}
