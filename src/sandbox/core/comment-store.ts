import { PROFILES, type Account, type Person } from '../networks/profiles.ts';
import { openGroups } from './groups.ts';
import type { Journal } from './journal.ts';
import type { Posts } from './posts.ts';

export type Comment = {
  /** In the network's own form. */
  id: string;
  /** What the network calls it within its chat, where that is not unique enough for `id`. */
  key?: string;
  /** The account that it was written to, or by. */
  account: Account;
  /** Absent for a mention outside the account's posts, and for the replies to one. */
  postId?: string;
  parentId?: string;
  /** What a reply was sent to. It differs from the parent where threads are one level deep. */
  answers?: string;
  author: Person;
  text: string;
  writtenAt: number;
  editedAt?: number;
  hidden?: boolean;
  liked?: boolean;
  answeredPrivately?: boolean;
  /** The owner typed it in the network's own app. */
  inApp?: boolean;
  deleted?: boolean;
};

export type CommentChange = 'add' | 'edited' | 'remove' | 'hide' | 'unhide';
export type Comments = ReturnType<typeof openComments>;

type FirstComment = Pick<Comment, 'id' | 'text' | 'writtenAt'>;

/** What all the networks hold. Lists are oldest first, and deleted comments are never returned. */
export function openComments(journal: Journal, posts: Posts) {
  const table = journal.table<Comment>('comments.all');
  const groups = openGroups();
  const index = ({ id, account, postId, parentId }: Comment) => {
    for (const key of [account.id, postId, parentId]) if (key) groups.add(key, serialOf(id));
  };
  const save = (comment: Comment) => {
    table.put(serialOf(comment.id), comment);
    index(comment);
  };
  const find = (id: string): Comment | undefined => {
    const comment = table.get(serialOf(id));
    if (!comment || comment.deleted) return undefined;
    const { account, postId, parentId } = comment;
    const isOrphan = (postId && !posts.find(postId)) || (parentId && !find(parentId));
    return isOrphan && !PROFILES[account.network].repliesArePosts ? undefined : comment;
  };
  const inOrder = (ids: string[]) =>
    ids.flatMap((id) => find(id) ?? []).toSorted((a, b) => a.writtenAt - b.writtenAt);

  table.rows().forEach(index);
  // Older journals keep each post's first comments in one row.
  for (const { id: postId, account } of posts.oldestFirst()) {
    for (const { id, text, writtenAt } of journal.table<FirstComment[]>('comments').get(postId) ?? []) {
      if (!table.get(id)) save({ id, text, writtenAt, postId, account, author: account });
    }
  }

  return {
    save,
    find,
    oldestFirst: () => inOrder(table.rows().map(({ id }) => id)),
    /** Everything of an account, everything under a post, or the replies to a comment. */
    under: ({ id }: { id: string }) => inOrder(groups.ids(id)),
  };
}

/** Only the last part of a Facebook id names the comment. */
export function serialOf(id: string): string {
  return id.slice(id.lastIndexOf('_') + 1);
}
