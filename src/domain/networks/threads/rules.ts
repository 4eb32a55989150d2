import { findLinks } from '../../text/links.ts';
import { emojiIn } from '../../text/parsers.ts';
import { findHashtags } from '../../text/words.ts';
import type { NetworkRules } from '../network-rules.ts';
import type { PostContent } from '../post-content.ts';

const MAX_LENGTH = 500;
const MAX_LINKS = 5;

export const THREADS_REPLIERS = {
  everyone: 'Anyone',
  followers_only: 'Your followers',
  accounts_you_follow: 'Profiles you follow',
  mentioned_only: 'Profiles you mention',
};

export const threadsRules: NetworkRules = {
  maxLength: MAX_LENGTH,
  measure,
  textProblems: (text) => linkProblems(findLinks(text)),
  postProblems: (post) => [...previewProblems(post), ...replierProblems(post)],
  cautions({ text, options }) {
    const parts = [text, ...(options?.thread ?? []), options?.firstComment ?? ''];
    const [topic] = parts.map(findHashtags).find((tags) => tags.length > 1) ?? [];
    return topic ? [`Threads makes only ${topic} the topic. The hashtags after it stay plain text.`] : [];
  },
  video: () => ({
    seconds: { min: 0.1, max: 5 * 60 },
    aspect: { min: 0.01, max: 10 },
    maxBytes: 1_000_000_000,
    mimeTypes: ['video/mp4', 'video/quicktime'],
    videoCodecs: ['avc', 'hevc'],
    audioCodecs: ['aac'],
    frameRate: { min: 23, max: 60 },
    sides: { min: 2, max: 1920 },
    indexFirst: true,
  }),
  mixesMedia: true,
  maxCommentLength: MAX_LENGTH,
  maxThreadParts: 25,
  previewsLinks: true,
  needsMedia: false,
  maxImages: 20,
  image: { maxBytes: 8_000_000, maxWidth: 1440, aspect: { min: 0.1, max: 10 } },
  posterSize: { width: 1080, height: 1350 },
  advisedHashtags: 1,
  prefersShortText: true,
  style: 'casual and conversational, inviting a reply',
  allowsRepeats: true,
  defaultDelayHours: 3,
};

/** An emoji counts as its bytes in UTF-8, and anything else as one for each code point. */
function measure(text: string): number {
  const emoji = emojiIn(text).join('');
  return Array.from(text).length - Array.from(emoji).length + new TextEncoder().encode(emoji).length;
}

function linkProblems(links: string[]): string[] {
  const { size } = new Set(links);
  return size > MAX_LINKS ? [`Threads allows ${MAX_LINKS} different links; this has ${size}.`] : [];
}

/** The previewed link counts too, and so does the order link that is added on sending. */
function previewProblems({ text, options }: PostContent): string[] {
  const inText = findLinks(text);
  if (!options?.link || linkProblems(inText).length > 0) return [];
  return linkProblems([...inText, options.link, ...(options.orderLink ? ['order'] : [])]);
}

function replierProblems({ options }: PostContent): string[] {
  const chosen = options?.whoMayReply;
  if (!chosen || Object.hasOwn(THREADS_REPLIERS, chosen)) return [];
  return [`Who may reply on Threads must be one of: ${Object.keys(THREADS_REPLIERS).join(', ')}.`];
}
