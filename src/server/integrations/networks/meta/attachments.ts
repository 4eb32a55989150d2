import type { Attachment } from '../../../../domain/inbox/item.ts';

const KINDS = new Map<string, Attachment>([
  ['image', 'image'],
  ['photo', 'image'],
  ['animated_image_share', 'image'],
  ['video', 'video'],
  ['video_inline', 'video'],
  ['audio', 'audio'],
  ['file', 'file'],
  ['sticker', 'sticker'],
  ['story_mention', 'story'],
  ['ig_post', 'post'],
  ['ig_reel', 'post'],
  ['share', 'post'],
]);

/** Our name for one of Meta's types of attachment. */
export const attachmentOf = (type: string): Attachment => KINDS.get(type) ?? 'other';
