import type { InboxRules } from '../../inbox/inbox-rules.ts';

export const instagramInboxRules: InboxRules = {
  kinds: ['comment', 'message'],
  // Meta publishes no limit for a comment, so a caption's is used.
  publicReply: { max: 2200, counts: 'characters' },
  messages: { limit: { max: 1000, counts: 'bytes' }, windowHours: 24, privateReplyDays: 7 },
  likes: true,
  hides: true,
  pollMinutes: 5,
};
