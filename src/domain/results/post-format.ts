import { formatOf } from '../networks/formats.ts';
import type { Outlet } from '../networks/network.ts';
import type { PostContent } from '../networks/post-content.ts';
import { RULES } from '../networks/rules.ts';

export const POST_FORMATS = [
  'text',
  'image',
  'carousel',
  'video',
  'reel',
  'short',
  'story',
  'thread',
] as const;
export type PostFormat = (typeof POST_FORMATS)[number];

export const POST_FORMAT_NAMES: Record<PostFormat, string> = {
  text: 'Text only',
  image: 'One image',
  carousel: 'Several images',
  video: 'Video',
  reel: 'Reel',
  short: 'Short',
  story: 'Story',
  thread: 'Thread',
};

/** What a published post looked like to its readers. */
export function postFormatOf(network: Outlet, content: Omit<PostContent, 'text'>, parts: number): PostFormat {
  if (parts > 1) return 'thread';
  const named = formatOf(RULES[network].formats, content)?.format;
  if (named && named !== 'post') return named;
  if (content.media.some(({ kind }) => kind === 'video')) return 'video';
  if (content.media.length > 1) return 'carousel';
  return content.media.length === 1 ? 'image' : 'text';
}
