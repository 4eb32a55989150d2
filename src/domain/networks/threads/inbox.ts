import type { InboxRules } from '../../inbox/inbox-rules.ts';

export const threadsInboxRules: InboxRules = {
  kinds: ['comment', 'mention'],
  publicReply: { max: 500, counts: 'post' },
  linksInReplies: true,
  likes: false,
  hides: true,
  pollMinutes: 5,
};
