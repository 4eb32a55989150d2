import type { LivePostRules } from '../network-rules.ts';

export const xLivePost = (): LivePostRules => ({
  edits: [],
  deletes: true,
  note: 'X allows edits only with Premium, soon after posting. You can delete the post here, or try editing it on X.',
});
