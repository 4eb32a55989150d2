import type { InboxRules } from '../../inbox/inbox-rules.ts';
import { LINKEDIN_COMMENT } from './rules.ts';

export const PAGE_URN = 'urn:li:organization:';

export const linkedinInboxRules = {
  kinds: ['comment'],
  onlyAccounts: {
    idPrefix: PAGE_URN,
    why: "LinkedIn lets Chapisha read a Page's comments, but not a profile's. Answer them on LinkedIn.",
  },
  publicReply: { max: LINKEDIN_COMMENT, counts: 'characters' },
  forbidsAutomaticReplies: true,
  barsSharing: true,
  likes: false,
  hides: false,
  // A new app has 100 calls a day for each person and 500 in all, and a reading takes about three.
  pollMinutes: 120,
  sitePollsPerDay: 60,
  keepDays: 2,
} satisfies InboxRules;
