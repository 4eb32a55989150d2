import type { InboxRules } from '../../inbox/inbox-rules.ts';

export const xInboxRules: InboxRules = {
  kinds: ['mention'],
  publicReply: { max: 280, counts: 'post' },
  forbidsAutomaticReplies: true,
  // X keeps liking for its Enterprise plan.
  likes: false,
  hides: true,
  pollMinutes: 15,
};
