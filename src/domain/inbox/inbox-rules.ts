import type { ItemKind } from './item.ts';

export interface ReplyLimit {
  max: number;
  /** `post` counts as the network counts a post's text. */
  counts: 'characters' | 'bytes' | 'post';
}

/** What a network's API allows in the inbox. A network without an inbox has none. */
export interface InboxRules {
  kinds: readonly ItemKind[];
  /** Present where only some of its accounts can be read: how their ids begin, and what the others are told. */
  onlyAccounts?: { idPrefix: string; why: string };
  publicReply: ReplyLimit;
  /** Present where it has private messages. */
  messages?: {
    limit: ReplyLimit;
    /** How long after a person's last message they may be answered. */
    windowHours: number;
    /** How long after a comment its author may be sent one private reply. */
    privateReplyDays: number;
  };
  /** A link in a public reply can be tapped, costs nothing more and is not taken for spam. */
  linksInReplies?: true;
  /** Its rules forbid a reply that a keyword sets off. */
  forbidsAutomaticReplies?: true;
  /** Its terms keep what visitors wrote from AI models, keys, webhooks and the data download. */
  barsSharing?: true;
  likes: boolean;
  hides: boolean;
  /** The usual time between two readings of one account, which keeps within the network's quota. */
  pollMinutes: number;
  /** Where all of a site's accounts share one quota, how many readings a day they may make together. */
  sitePollsPerDay?: number;
  /** Its terms want what was read deleted this soon. */
  keepDays?: number;
}
