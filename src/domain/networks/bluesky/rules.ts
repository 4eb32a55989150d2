import { lettersOf } from '../../text/letters.ts';
import type { NetworkRules } from '../network-rules.ts';

const MAX_LETTERS = 300;
const MAX_BYTES = 3000;

// Splitting a long text into letters is slow, and one this long is refused whatever they come to.
const measure = (text: string) => lettersOf(text.slice(0, MAX_BYTES)).length + text.slice(MAX_BYTES).length;

export const blueskyRules: NetworkRules = {
  maxLength: MAX_LETTERS,
  measure,
  textProblems: (text) =>
    new TextEncoder().encode(text).length > MAX_BYTES && measure(text) <= MAX_LETTERS
      ? ['These emoji take more room than Bluesky allows. Remove a few.']
      : [],
  video: () => ({
    seconds: { min: 1, max: 10 * 60 },
    maxBytes: 300_000_000,
    mimeTypes: ['video/mp4'],
    videoCodecs: ['avc'],
    audioCodecs: ['aac'],
  }),
  maxCommentLength: MAX_LETTERS,
  maxThreadParts: 25,
  previewsLinks: true,
  needsMedia: false,
  maxImages: 10,
  // Bluesky's own servers take twice this, but older ones that people run do not.
  image: { maxBytes: 1_000_000, maxWidth: 2000 },
  posterSize: { width: 1200, height: 1200 },
  advisedHashtags: 2,
  prefersShortText: true,
  style: 'plain and conversational',
  allowsRepeats: true,
  defaultDelayHours: 0,
};
