import type { InboxRules } from '../../inbox/inbox-rules.ts';

export const telegramInboxRules: InboxRules = {
  kinds: ['comment'],
  publicReply: { max: 4096, counts: 'characters' },
  linksInReplies: true,
  likes: false,
  hides: false,
  pollMinutes: 2,
};
