import type { InboxRules } from '../../inbox/inbox-rules.ts';

export const blueskyInboxRules: InboxRules = {
  kinds: ['comment', 'mention'],
  publicReply: { max: 300, counts: 'post' },
  linksInReplies: true,
  forbidsAutomaticReplies: true,
  likes: false,
  hides: true,
  pollMinutes: 5,
  // A site's address may make 864,000 calls a day, of which readings use a third.
  sitePollsPerDay: 100_000,
};
