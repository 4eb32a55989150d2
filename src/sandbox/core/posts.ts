import type { Account } from '../networks/profiles.ts';
import type { Journal } from './journal.ts';

export type Attachment = {
  id: string;
  file: string;
  type: string;
  altText?: string;
  video?: { seconds: number; width: number; height: number };
};

export type Format = 'post' | 'reel' | 'story' | 'video' | 'short';

export type Post = {
  id: string;
  /** What the network calls it within its account, where that is not `id`. */
  key?: string;
  account: Account;
  /** As it was sent, whatever the network turns it into when it is read back. */
  text: string;
  media: Attachment[];
  publishedAt: number;
  format?: Format;
  title?: string;
  cover?: { file: string };
  link?: string;
  replyTo?: string;
  threadId?: string;
  /** In the network's own words, as are the names in `options`. */
  privacy?: string;
  options?: Record<string, unknown>;
  commentsOff?: boolean;
  /** The owner made it in the network's own app. */
  elsewhere?: boolean;
  editedAt?: number;
  deleted?: boolean;
};

export type Posts = {
  add: (post: Post) => void;
  replace: (post: Post) => void;
  remove: (post: Post) => void;
  find: (id: string) => Post | undefined;
  oldestFirst: () => Post[];
  newestOf: (account: Account) => Post[];
  repliesTo: (post: Post) => Post[];
  /** Publishing calls use these three, whose cost does not grow with the feed. */
  lastOf: (account: Account) => Post | undefined;
  lastWithText: (account: Account, text: string) => Post | undefined;
  countSince: (account: Account, time: number) => number;
};

/** What all the networks hold. Deleted posts are never returned. */
export function openPosts(journal: Journal, onAdd: (post: Post) => void): Posts {
  const table = journal.table<Post>('posts');
  const oldestFirst = () => table.rows().filter((post) => !post.deleted);
  const byAccount = new Map<string, Post[]>();
  const feedOf = ({ id }: Account) => {
    const feed = byAccount.get(id) ?? [];
    byAccount.set(id, feed);
    return feed;
  };
  const idsByText = new Map<string, string>();
  const textKey = ({ id }: Account, text: string) => `${id}/${text.trim()}`;
  const index = (post: Post) => {
    const feed = feedOf(post.account);
    feed.splice(feed.length - countLaterThan(feed, post.publishedAt), 0, post);
    idsByText.set(textKey(post.account, post.text), post.id);
  };
  const find = (id: string) => {
    const post = table.get(id);
    return post?.deleted ? undefined : post;
  };
  oldestFirst().forEach(index);

  return {
    oldestFirst,
    find,
    newestOf: (account) => feedOf(account).toReversed(),
    repliesTo: ({ id, account }) => feedOf(account).filter(({ replyTo }) => replyTo === id),
    lastOf: (account) => feedOf(account).at(-1),
    lastWithText: (account, text) => find(idsByText.get(textKey(account, text)) ?? ''),
    countSince: (account, time) => countLaterThan(feedOf(account), time),
    add(post) {
      table.put(post.id, post);
      index(post);
      onAdd(post);
    },
    replace(post) {
      table.put(post.id, post);
      const feed = feedOf(post.account).map((other) => (other.id === post.id ? post : other));
      byAccount.set(post.account.id, feed);
    },
    remove(post) {
      table.put(post.id, { ...post, deleted: true });
      const others = feedOf(post.account).filter(({ id }) => id !== post.id);
      byAccount.set(post.account.id, others);
    },
  };
}

function countLaterThan(feed: Post[], time: number): number {
  let [low, high] = [0, feed.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((feed[middle]?.publishedAt ?? 0) > time) high = middle;
    else low = middle + 1;
  }
  return feed.length - low;
}
