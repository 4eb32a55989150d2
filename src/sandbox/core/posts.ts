import type { Journal } from './journal.ts';
import type { Account } from './world.ts';

export type Attachment = { id: string; file: string; type: string; altText?: string };

export type Post = {
  id: string;
  account: Account;
  /** As it was sent, whatever the network turns it into when it is read back. */
  text: string;
  media: Attachment[];
  publishedAt: number;
  deleted?: boolean;
};

export type Posts = {
  add: (post: Post) => void;
  remove: (post: Post) => void;
  find: (id: string) => Post | undefined;
  oldestFirst: () => Post[];
  newestOf: (account: Account) => Post[];
};

/** What all the networks hold. Deleted posts are never returned. */
export function openPosts(journal: Journal): Posts {
  const table = journal.table<Post>('posts');
  const oldestFirst = () => table.rows().filter((post) => !post.deleted);
  const byAccount = new Map<string, Post[]>();
  const feedOf = ({ id }: Account) => {
    const feed = byAccount.get(id) ?? [];
    byAccount.set(id, feed);
    return feed;
  };
  for (const post of oldestFirst()) feedOf(post.account).push(post);

  return {
    oldestFirst,
    newestOf: (account) => feedOf(account).toReversed(),
    find(id) {
      const post = table.get(id);
      return post?.deleted ? undefined : post;
    },
    add(post) {
      table.put(post.id, post);
      feedOf(post.account).push(post);
    },
    remove(post) {
      table.put(post.id, { ...post, deleted: true });
      const others = feedOf(post.account).filter(({ id }) => id !== post.id);
      byAccount.set(post.account.id, others);
    },
  };
}
