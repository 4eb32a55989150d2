import { hashKey } from '@tanstack/react-query';
import type { RouteKey } from '../../contract/index.ts';
import { SECOND } from '../../domain/time/durations.ts';
import { api, type Input, type Output } from './client.ts';
import { storedToken } from './token.ts';

const GOOD_FOR = 5 * SECOND;

const started = new Map<string, Promise<unknown>>();
const nameOf = (key: RouteKey, input: unknown) => hashKey([storedToken(), key, input]);

/** A query asks only once its page is painted, which takes a slow phone up to a second. This asks while it is drawn. */
export function startEarly<Key extends RouteKey>(key: Key, input: Input<Key> | undefined): void {
  if (import.meta.env.SSR || storedToken() === null) return;
  const name = nameOf(key, input);
  if (started.has(name)) return;
  const answer = api(key, input as Input<Key>);
  // Whoever takes it hears of its failure.
  answer.catch(() => {});
  started.set(name, answer);
  setTimeout(() => started.delete(name), GOOD_FOR);
}

/** The call that was started early, once; else a new one. */
export function ask<Key extends RouteKey>(key: Key, input: Input<Key> | undefined): Promise<Output<Key>> {
  const name = nameOf(key, input);
  const early = started.get(name) as Promise<Output<Key>> | undefined;
  started.delete(name);
  return early ?? api(key, input as Input<Key>);
}
