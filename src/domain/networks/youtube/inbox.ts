import type { InboxRules } from '../../inbox/inbox-rules.ts';

export const youtubeInboxRules: InboxRules = {
  kinds: ['comment'],
  // YouTube publishes no limit; this is the one that clients report.
  publicReply: { max: 10_000, counts: 'characters' },
  likes: false,
  hides: true,
  // Every channel of the site draws on the same 10,000 units a day.
  pollMinutes: 30,
  sitePollsPerDay: 2000,
  keepDays: 30,
};
