import { useSyncExternalStore } from 'react';
import { createListeners } from '../../../api/listeners.ts';
import { STORED_PREFIX } from '../../../ui/stored-state.ts';
import type { Draft } from '../draft.ts';
import type { Submission } from '../save.ts';

// A key for each post, so that two tabs never overwrite each other's.
const PREFIX = `${STORED_PREFIX}outbox:`;
const MAX_WAITING = 50;

/** A save that waits on this device for a signal. */
export interface Waiting {
  id: string;
  userId: string;
  savedAt: number;
  submission: Submission;
  /** To take it back into the composer. */
  draft: Draft;
  /** Why the server refused it. A refused post is not sent again until the user edits it. */
  refusal?: string;
}

const listeners = createListeners('storage');
let last = { text: '', posts: [] as Waiting[] };

/** Oldest first. */
export function waitingPosts(): Waiting[] {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  const text = `[${names.flatMap((name) => localStorage.getItem(name) ?? []).join()}]`;
  if (text !== last.text)
    last = { text, posts: (JSON.parse(text) as Waiting[]).toSorted((a, b) => a.savedAt - b.savedAt) };
  return last.posts;
}

export const findWaiting = (id: string) => waitingPosts().find((post) => post.id === id);
export const useWaitingPosts = () => useSyncExternalStore(listeners.subscribe, waitingPosts);

/** False if the outbox or the browser's store is full. */
export const addWaiting = (post: Waiting) => waitingPosts().length < MAX_WAITING && write(post);

export function updateWaiting(id: string, change: Partial<Waiting>): void {
  const post = findWaiting(id);
  if (post) write({ ...post, ...change });
}

export function removeWaiting(id: string): void {
  localStorage.removeItem(PREFIX + id);
  listeners.notify();
}

function write(post: Waiting): boolean {
  try {
    localStorage.setItem(PREFIX + post.id, JSON.stringify(post));
  } catch {
    return false;
  }
  listeners.notify();
  return true;
}
