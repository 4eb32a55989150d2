import type { LivePostRules } from '../network-rules.ts';

export const youtubeLivePost = (): LivePostRules => ({
  edits: ['title', 'text'],
  deletes: true,
  note: 'You can change the title and the description. The video and its other settings stay as they are.',
});
