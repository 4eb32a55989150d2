// The build gives the domain's rules this file in place of `domain/text/parsers.ts`, which weighs 12 kB.
import { useEffect, useSyncExternalStore } from 'react';
import type * as Parsers from '../../domain/text/parsers.ts';
import { SECOND } from '../../domain/time/durations.ts';
import { createListeners } from '../api/listeners.ts';

const MAX_WAIT = 5 * SECOND;

/** `missing` once they have failed to come, or are slow to. */
export type ParsersState = 'coming' | 'here' | 'missing';

const listeners = createListeners();
let parsers: typeof Parsers | undefined;
let loading: Promise<void> | undefined;
let state: ParsersState = 'coming';
let failure: unknown;

export const urlsIn: typeof Parsers.urlsIn = (text) => parsersFor(text)?.urlsIn(text) ?? [];
export const mentionsIn: typeof Parsers.mentionsIn = (text) => parsersFor(text)?.mentionsIn(text) ?? [];
export const cashtagsIn: typeof Parsers.cashtagsIn = (text) => parsersFor(text)?.cashtagsIn(text) ?? [];
export const emojiIn: typeof Parsers.emojiIn = (text) => parsersFor(text)?.emojiIn(text) ?? [];

/** For a form, which must not suspend under the user's fingers: it counts nothing until they are `here`. */
export function useParsers(areNeeded: boolean): ParsersState {
  useEffect(() => void (areNeeded && load()), [areNeeded]);
  return useSyncExternalStore(listeners.subscribe, () => state);
}

/** Suspends the component that asks too early, so that no count is ever a guess. */
function parsersFor(text: string) {
  if (parsers || text.trim() === '') return parsers;
  throw failure ?? load();
}

function load(): Promise<void> {
  if (loading) return loading;
  const timer = setTimeout(publish, MAX_WAIT);
  loading = import('../../domain/text/parsers.ts')
    .then(
      (loaded) => void (parsers = loaded),
      (error: unknown) => void (failure = error),
    )
    .then(() => {
      clearTimeout(timer);
      publish();
    });
  return loading;
}

function publish(): void {
  state = parsers ? 'here' : 'missing';
  listeners.notify();
}
