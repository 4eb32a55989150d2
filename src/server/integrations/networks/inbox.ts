import type { Attachment, ItemKind } from '../../../domain/inbox/item.ts';
import type { Account } from './account.ts';

/**
 * A network's comments, mentions and messages. Calls throw a `NetworkError`, like its client's. A token that
 * only lacks the inbox's permissions throws `NoInboxAccess`, and never `reconnect`, so that its posts go on.
 */
export interface Inbox {
  /** What is new or changed since `cursor`, which is empty at first. It may repeat what it gave before. */
  read: (account: Account, cursor: InboxCursor, now: Date) => Promise<Reading>;
  /** Where a reply is first a draft that nobody sees: makes one, or keeps the reply's own, and gives its id. Safe to repeat. */
  draftReply?: (account: Account, reply: OutgoingReply, now: Date) => Promise<string>;
  /** The one irreversible call. Any failure that does not prove that it had no effect is `unknown`. */
  reply: (account: Account, reply: OutgoingReply, now: Date) => Promise<{ remoteId: string | null }>;
  /** Our replies like this one that were made since the call, oldest first. */
  findReply: (account: Account, reply: OutgoingReply, calledAt: Date, now: Date) => Promise<FoundReplies>;
  like?: (account: Account, comment: Addressee, liked: boolean, now: Date) => Promise<void>;
  hide?: (account: Account, comment: Addressee, hidden: boolean, now: Date) => Promise<void>;
  /** Makes sure that the network sends us this account's webhooks. Safe to repeat. */
  subscribe?: (account: Account) => Promise<void>;
  /** How many replies and hidings one account may make in a day, where they draw on a quota of the whole site. */
  actionsPerDay?: number;
}

/** Its message says what the account's owner must do. */
export class NoInboxAccess extends Error {}

/** Where the last reading stopped. It is stored as JSON, holds nobody's words, and only its client reads it. */
export type InboxCursor = Record<string, unknown>;

export interface Reading {
  changes: InboxChange[];
  cursor: InboxCursor;
  /** Where accounts share one feed, what the next reading will make the network forget, by the account that it concerns. */
  passedOn?: { accountId: string; changes: InboxChange[] }[];
  /** It stopped early to spare the quota, and should be called again soon. */
  more: boolean;
  /** A part that could not be read, such as messages, with anything that its owner must do. */
  lacks?: string;
  /** That part needs a permission which connecting again would give. */
  needsConsent?: boolean;
  /** The ids of what was fetched, where that is billed. */
  billed?: { posts: string[]; users: string[] };
}

export type InboxChange =
  /** Something was written or edited. `at` is when this version was true, which orders webhooks that come late. */
  | { type: 'written'; entry: Entry; at: Date }
  | { type: 'deleted'; remoteId: string; at: Date }
  | { type: 'hidden'; remoteId: string; hidden: boolean; at: Date }
  /** Every comment that a post had at `at`. Any other that is older has been deleted, unless `omitsHidden` and it is hidden or in a hidden thread. */
  | { type: 'listed'; postId: string; remoteIds: string[]; omitsHidden?: boolean; at: Date };

/** A comment, a mention or a message, by a visitor or by the account itself. */
export interface Entry {
  kind: ItemKind;
  remoteId: string;
  /** The id of the top comment or post of its thread, which may be its own. For a message, the visitor's id. */
  threadId: string;
  /** The account wrote it, here or in the network's own app. */
  own: boolean;
  /** For our own reply, the comment or post that it answers, where the network says. */
  answers?: string;
  author: { id: string | null; name: string | null };
  text: string;
  /** Whether these are an edit's words or the first ones, where the network says. */
  edited?: boolean;
  attachment?: Attachment;
  writtenAt: Date;
  /** `remoteId` is the same as a delivery's, if we published the post. A webhook gives nothing else. */
  post?: { remoteId: string; text?: string; url?: string; pictureUrl?: string };
  url?: string;
  hidden?: boolean;
  liked?: boolean;
  /** What the network refuses for this one, such as any reply while another app holds the conversation. */
  refuses?: ('reply' | 'privateReply' | 'like' | 'hide')[];
}

/** The entry that is answered, liked or hidden. */
export type Addressee = Pick<Entry, 'kind' | 'remoteId' | 'threadId'> & { postId: string | null };

export interface OutgoingReply {
  to: Addressee;
  text: string;
  /** Always true for a message. For a comment, it sends the one private reply that is allowed. */
  private: boolean;
  /** What `draftReply` last gave. It is stored before the call, so that a look-up can ask what became of it. */
  draftId?: string;
}

export interface FoundReplies {
  remoteIds: string[];
  /** The network shows that the call had no effect, or would refuse a second one, so it may be made again. */
  safeToRepeat: boolean;
  billed?: Reading['billed'];
}
