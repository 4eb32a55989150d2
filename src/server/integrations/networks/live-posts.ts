import type { PostOptions } from '../../../domain/networks/post-content.ts';
import type { Account } from './account.ts';

/** Changes to a post that is on the network. Each is safe to repeat, and throws a `NetworkError` if it is not done. */
export interface LivePosts {
  /** Deletes the whole of it. One that is already gone counts as deleted. `read` names what was fetched, where that is billed. */
  remove: (account: Account, post: LivePost, now: Date) => Promise<{ read: string[] } | void>;
  /** Whatever the change leaves out stays as it is on the network. */
  edit?: (
    account: Account,
    post: LivePost,
    change: { text?: string; title?: string },
    now: Date,
  ) => Promise<void>;
}

export interface LivePost {
  remoteId: string;
  /** The ids that are known of a thread's parts, the first included. */
  partIds: string[];
  options: PostOptions;
  publishedAt: Date;
}
