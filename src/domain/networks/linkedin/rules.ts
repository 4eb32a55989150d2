import type { NetworkRules } from '../network-rules.ts';
import { toLittleText } from './little-text.ts';

export const LINKEDIN_TITLE = 399;
export const LINKEDIN_COMMENT = 1250;

const SMALLEST_VIDEO = 75_000;
const HANDLE = /(?<![\p{L}\p{N}_/.])@[\p{L}\p{N}_]+/u;

export const linkedinRules: NetworkRules = {
  maxLength: 3000,
  // LinkedIn does not say whether escapes count, so they are taken to.
  measure: (text) => toLittleText(text).length,
  postProblems: ({ media, options: { title = '' } = {} }) => [
    ...(title.length > LINKEDIN_TITLE
      ? [`LinkedIn allows ${LINKEDIN_TITLE} characters in a title; this has ${title.length}.`]
      : []),
    ...(media.some(({ kind, bytes }) => kind === 'video' && bytes < SMALLEST_VIDEO)
      ? ['LinkedIn takes no video of under 75 kB.']
      : []),
  ],
  cautions({ text }) {
    const [handle] = HANDLE.exec(text) ?? [];
    return handle ? [`On LinkedIn, ${handle} stays plain text, and nobody is notified.`] : [];
  },
  video: () => ({
    seconds: { min: 3, max: 30 * 60 },
    // LinkedIn's guide gives both 500 MB and 5 GB; the smaller satisfies both.
    maxBytes: 500_000_000,
    mimeTypes: ['video/mp4'],
    videoCodecs: ['avc'],
    audioCodecs: ['aac'],
  }),
  maxCommentLength: LINKEDIN_COMMENT,
  previewsLinks: true,
  needsMedia: false,
  maxImages: 20,
  image: { maxBytes: 5_000_000, maxWidth: 2048 },
  posterSize: { width: 1200, height: 1200 },
  advisedHashtags: 3,
  style: 'professional and plain, with the point in the first line, no slang and few emoji',
  allowsRepeats: false,
  defaultDelayHours: 0,
};
