import type { NetworkRules } from '../network-rules.ts';
import type { PostContent, PostOptions } from '../post-content.ts';

export const TIKTOK_PRIVACY: Record<string, string> = {
  PUBLIC_TO_EVERYONE: 'Everyone',
  FOLLOWER_OF_CREATOR: 'Followers',
  MUTUAL_FOLLOW_FRIENDS: 'Friends',
  SELF_ONLY: 'Only me',
};
export const TIKTOK_PRIVATE = 'SELF_ONLY';
export const TIKTOK_PHOTO_TITLE = 90;

export const tiktokRules: NetworkRules = {
  maxLength: 2200,
  measure: (text) => text.length,
  postProblems,
  missing,
  video: () => ({
    // Most accounts have a lower ceiling of their own, which only TikTok can tell.
    seconds: { min: 3, max: 600 },
    maxBytes: 4_000_000_000,
    mimeTypes: ['video/mp4', 'video/quicktime', 'video/webm'],
    videoCodecs: ['avc', 'hevc', 'vp8', 'vp9'],
    audioCodecs: ['aac', 'mp3', 'opus', 'vorbis'],
    frameRate: { min: 23, max: 60 },
    sides: { min: 360, max: 4096 },
  }),
  inertLinks: true,
  disclosesAiIn: ['post'],
  // A post without media is incomplete, not wrong: see `missing`.
  needsMedia: false,
  maxImages: 35,
  // These keep a photo within 1080x1920.
  image: { maxBytes: 20_000_000, maxWidth: 1080, aspect: { min: 9 / 16, max: 4 } },
  posterSize: { width: 1080, height: 1350 },
  advisedHashtags: 5,
  prefersShortText: true,
  allowsRepeats: true,
  defaultDelayHours: 0,
};

function postProblems({ media, options = {} }: PostContent<'tiktok'>): string[] {
  const { privacy, brandedContent, title = '' } = options;
  const problems: string[] = [];
  if (privacy && !Object.hasOwn(TIKTOK_PRIVACY, privacy)) {
    problems.push(`TikTok's privacy must be one of ${Object.keys(TIKTOK_PRIVACY).join(', ')}.`);
  }
  if (brandedContent && privacy === TIKTOK_PRIVATE) {
    problems.push('Branded content cannot be private on TikTok. Choose a wider audience.');
  }
  if (title.length > TIKTOK_PHOTO_TITLE && media[0]?.kind === 'image') {
    problems.push(`TikTok allows ${TIKTOK_PHOTO_TITLE} characters in a title; this has ${title.length}.`);
  }
  return problems;
}

function missing({ media, options = {} }: PostContent<'tiktok'>): string[] {
  return [
    ...(media.length === 0 ? ['TikTok needs a video or photos.'] : []),
    ...(options.privacy ? [] : ['Choose who can see this post on TikTok.']),
    ...(disclosureIsOpen(options)
      ? ['Say whether this TikTok post promotes your brand, another brand, or both.']
      : []),
  ];
}

/**
 * Disclosure is switched on, with neither kind ticked. The form stores that as `ownBrand: false`
 * alone; both false, or both absent, is a post that promotes nothing.
 */
export function disclosureIsOpen({ ownBrand, brandedContent }: PostOptions<'tiktok'>): boolean {
  return ownBrand === false && brandedContent === undefined;
}

/** Why this account cannot post a video of this length, if it cannot. */
export function tiktokLengthProblem(durationMs: number | null, maxSeconds: number): string | undefined {
  const seconds = Math.round((durationMs ?? 0) / 1000);
  if (seconds <= maxSeconds) return undefined;
  return `This TikTok account can post videos of up to ${maxSeconds} seconds; this one lasts ${seconds}.`;
}
