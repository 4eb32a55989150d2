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
  return useSyncExternalStore(subscribe, storedToken, () => null);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}
