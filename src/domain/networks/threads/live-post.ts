import type { LivePostRules } from '../network-rules.ts';

export const threadsLivePost = (): LivePostRules => ({
  edits: [],
  deletes: true,
  note: 'Threads lets no other app edit a post. You can delete it here, with all of its parts.',
});
