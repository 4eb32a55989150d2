import type { InboxRules } from '../../inbox/inbox-rules.ts';

export const facebookInboxRules: InboxRules = {
  kinds: ['comment', 'mention', 'message'],
  publicReply: { max: 8000, counts: 'characters' },
  messages: { limit: { max: 1999, counts: 'characters' }, windowHours: 24, privateReplyDays: 7 },
  linksInReplies: true,
  likes: true,
  hides: true,
  pollMinutes: 5,
};
