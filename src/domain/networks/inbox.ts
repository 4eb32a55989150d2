import type { InboxRules, ReplyLimit } from '../inbox/inbox-rules.ts';
import { blueskyInboxRules } from './bluesky/inbox.ts';
import { facebookInboxRules } from './facebook/inbox.ts';
import { instagramInboxRules } from './instagram/inbox.ts';
import { linkedinInboxRules } from './linkedin/inbox.ts';
import { NETWORKS, type Outlet } from './network.ts';
import { RULES } from './rules.ts';
import { telegramInboxRules } from './telegram/inbox.ts';
import { threadsInboxRules } from './threads/inbox.ts';
import { xInboxRules } from './x/inbox.ts';
import { youtubeInboxRules } from './youtube/inbox.ts';

const INBOX_RULES: Partial<Record<Outlet, InboxRules>> = {
  facebook: facebookInboxRules,
  instagram: instagramInboxRules,
  x: xInboxRules,
  youtube: youtubeInboxRules,
  telegram: telegramInboxRules,
  bluesky: blueskyInboxRules,
  linkedin: linkedinInboxRules,
  threads: threadsInboxRules,
};

/** Undefined where the network's API has no comments or messages. */
export const inboxRulesOf = (network: Outlet): InboxRules | undefined => INBOX_RULES[network];

/** The networks whose visitors' words may be shown in the inbox, and go nowhere else. */
export const UNSHARED_NETWORKS = NETWORKS.filter((network) => inboxRulesOf(network)?.barsSharing);

const LONGEST_KEPT_DAYS = 90;

/** How long a visitor's words and name are kept, from when they wrote. */
export const keepDaysOf = (network: Outlet): number =>
  Math.min(LONGEST_KEPT_DAYS, inboxRulesOf(network)?.keepDays ?? Infinity);

export function replyLimitOf(network: Outlet, isPrivate: boolean): ReplyLimit | undefined {
  const rules = inboxRulesOf(network);
  return isPrivate ? rules?.messages?.limit : rules?.publicReply;
}

/** A reply's length in the unit of its limit. */
export function replyLength(network: Outlet, { counts }: ReplyLimit, text: string): number {
  if (counts === 'post') return RULES[network].measure(text);
  return counts === 'bytes' ? new TextEncoder().encode(text).length : text.length;
}
