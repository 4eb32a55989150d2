import type { LivePostRules } from '../network-rules.ts';

export const linkedinLivePost = (): LivePostRules => ({
  edits: ['text'],
  deletes: true,
  note: 'LinkedIn lets you change the text, but not the media or a link preview.',
});
