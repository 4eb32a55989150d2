import { useCallback, useEffect, useRef, useState, type SetStateAction } from 'react';
import { workspaceSuffix } from '../api/workspace.ts';

export const STORED_PREFIX = 'chapisha:';
const OWNER = `${STORED_PREFIX}owner`;

/** State that survives a reload, such as typed text, kept for each workspace. Logging out forgets it. */
export function useStoredState<Value extends object>(
  name: string,
  initial: Value,
  storage: Storage = localStorage,
) {
  const [value, setValue] = useState<Value>(() => ({ ...initial, ...readState(name, storage) }));
  const held = useRef({ value, isGone: false });
  useEffect(() => {
    const now = held.current;
    now.isGone = false;
    storeState(name, now.value, storage);
    return () => void (now.isGone = true);
  }, [name, storage]);

  // Stored at once, since the caller may drop its only other copy before the next render.
  const change = useCallback(
    (next: SetStateAction<Value>) => {
      const now = held.current;
      now.value = typeof next === 'function' ? next(now.value) : next;
      if (!now.isGone) storeState(name, now.value, storage);
      setValue(now.value);
    },
    [name, storage],
  );
  return [value, change] as const;
}

export function storeState(name: string, value: object, storage: Storage = localStorage): void {
  try {
    storage.setItem(STORED_PREFIX + name + workspaceSuffix(), JSON.stringify(value));
  } catch {
    // A full or blocked store only costs the copy; the page keeps its state.
  }
}

/** Keeps what is stored only if it is this user's, as after a session that ran out. */
export function claimStoredState(userId: string): void {
  if (localStorage.getItem(OWNER) !== userId) forgetStoredState();
  localStorage.setItem(OWNER, userId);
}

export function forgetStoredState(): void {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(STORED_PREFIX)) storage.removeItem(key);
  }
}

export function readState(name: string, storage: Storage = localStorage): object {
  try {
    return JSON.parse(storage.getItem(STORED_PREFIX + name + workspaceSuffix()) ?? '{}') as object;
  } catch {
    return {};
  }
}
