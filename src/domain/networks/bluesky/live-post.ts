import type { LivePostRules } from '../network-rules.ts';

export const blueskyLivePost = (): LivePostRules => ({
  edits: [],
  deletes: true,
  note: 'Bluesky has no editing. You can delete the post here, and post it again.',
});
