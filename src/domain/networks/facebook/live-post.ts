import type { LivePostRules } from '../network-rules.ts';
import type { PostOptions } from '../post-content.ts';

export function facebookLivePost({ format }: PostOptions): LivePostRules {
  return format === 'story'
    ? { edits: [], deletes: false, note: 'A story can be deleted only on Facebook. It ends after 24 hours.' }
    : {
        edits: ['text'],
        deletes: true,
        note: 'Facebook lets you change the text, but not the media or a link preview.',
      };
}
