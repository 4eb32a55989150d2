import type { Account } from './account.ts';

/** Totals so far. Null means that the network does not say, which is not zero. */
export interface PostFigures {
  likes: number | null;
  comments: number | null;
  shares: number | null;
  views: number | null;
}

/** A network's figures. Calls throw a `NetworkError`, like its client's. */
export interface Metrics {
  /** The most ids that `readPosts` takes at once. */
  batchSize: number;
  /** A post's total of comments includes the replies to them. */
  countsReplies?: boolean;
  /** Its terms bar figures worked out from its own, such as gains and rates. */
  barsDerivedFigures?: boolean;
  /** Its terms want a figure deleted this long after it was read, and on a disconnect. */
  keepDays?: number;
  /** Its calls come out of a small daily quota that posts need too, so each post is read less often. */
  hasSmallQuota?: boolean;
  /** A post that is gone is left out. */
  readPosts: (account: Account, remoteIds: string[], now: Date) => Promise<Map<string, PostFigures>>;
  readFollowers: (account: Account, now: Date) => Promise<number | null>;
}
