import type { EventEmitter } from 'node:events';
import type { Comment, CommentChange, Comments } from './comment-store.ts';
import type { Journal } from './journal.ts';
import type { Message, Messages } from './message-store.ts';
import type { Post, Posts } from './posts.ts';

type Events = {
  post: [Post];
  comment: [CommentChange, Comment];
  message: [Message];
  /** A webhook is on its way. It ends with an HTTP status for each delivery, or null if none came. */
  push: [Promise<(number | null)[]>];
};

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
  comments: Comments;
  messages: Messages;
  events: EventEmitter<Events>;
  /** The last task queued for each upload. */
  turns: Map<string, Promise<unknown>>;
  /** Aborts when the server begins to close. */
  closing: AbortSignal;
};
