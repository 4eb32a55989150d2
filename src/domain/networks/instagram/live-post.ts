import type { LivePostRules } from '../network-rules.ts';

export const instagramLivePost = (): LivePostRules => ({
  edits: [],
  deletes: true,
  note: 'Instagram lets no other app edit a post. You can delete it here, or edit it on Instagram.',
});
