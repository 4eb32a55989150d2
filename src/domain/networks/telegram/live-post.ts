import type { LivePostRules } from '../network-rules.ts';

export const telegramLivePost = (): LivePostRules => ({
  edits: ['text'],
  deletes: true,
  note: 'You can change the text at any time, and delete the post within 48 hours. A first comment stays.',
});
