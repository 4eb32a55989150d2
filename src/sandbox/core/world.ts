import type { Journal } from './journal.ts';
import type { Posts } from './posts.ts';

/** What every simulator is handed. */
export type World = {
  /** The path that the sandbox is mounted at, such as `/sandbox`. */
  root: string;
  dataDir: string;
  controlKey: string;
  /** Milliseconds since 1970, by the injected clock. */
  now: () => number;
  mayFetch: (url: URL) => boolean;
  journal: Journal;
  posts: Posts;
  /** The last task queued for each upload. */
  turns: Map<string, Promise<unknown>>;
  /** Aborts when the server begins to close. */
  closing: AbortSignal;
};
