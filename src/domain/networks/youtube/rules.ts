import { MINUTE } from '../../time/durations.ts';
import { isOneVideo } from '../formats.ts';
import type { NetworkRules } from '../network-rules.ts';
import type { MediaFacts, PostContent } from '../post-content.ts';

export const YOUTUBE_PRIVACY: Record<string, string> = {
  public: 'Public',
  unlisted: 'Unlisted',
  private: 'Private',
};
export const YOUTUBE_TITLE = 100;

const ANGLE_BRACKET = /[<>]/;
const ANY_VIDEO = {
  seconds: { min: 1, max: 12 * 60 * 60 },
  maxBytes: 256_000_000_000,
  mimeTypes: ['video/mp4', 'video/quicktime', 'video/webm'],
  videoCodecs: ['avc', 'hevc', 'vp8', 'vp9', 'av1'],
  audioCodecs: ['aac', 'mp3', 'opus', 'vorbis', 'flac'],
};

export const youtubeRules: NetworkRules = {
  maxLength: 5000,
  // The description's limit is in bytes.
  measure: (text) => new TextEncoder().encode(text).length,
  textProblems: (text) => (ANGLE_BRACKET.test(text) ? ['YouTube does not allow < or > in its text.'] : []),
  postProblems,
  missing,
  video: () => ANY_VIDEO,
  formats: [
    {
      format: 'short',
      label: 'Short',
      suits: isShort,
      inertLinks: true,
      needs: 'A Short is one square or upright video of up to 3 minutes.',
    },
    { format: 'post', label: 'Video', suits: (media) => !isShort(media) },
  ],
  // YouTube publishes no limit; this is the one that clients report.
  maxCommentLength: 10_000,
  disclosesAiIn: ['post', 'short'],
  // A post without a video is incomplete, not wrong: see `missing`.
  needsMedia: false,
  maxImages: 0,
  image: { maxBytes: 2_000_000, maxWidth: 1280 },
  posterSize: { width: 1280, height: 720 },
  advisedHashtags: 3,
  allowsRepeats: false,
  showsVideoOnce: true,
  defaultDelayHours: 0,
};

// There is no flag for a Short: YouTube makes one of any video with this length and shape.
function isShort(media: readonly MediaFacts[]): boolean {
  return (
    isOneVideo(media) &&
    media.every(({ width, height, durationMs }) => width <= height && (durationMs ?? 0) <= 3 * MINUTE)
  );
}

function postProblems({ options = {} }: PostContent<'youtube'>): string[] {
  const { privacy, title = '' } = options;
  const problems: string[] = [];
  if (title.length > YOUTUBE_TITLE) {
    problems.push(`YouTube allows ${YOUTUBE_TITLE} characters in a title; this has ${title.length}.`);
  }
  if (ANGLE_BRACKET.test(title)) problems.push('YouTube does not allow < or > in a title.');
  if (privacy && !Object.hasOwn(YOUTUBE_PRIVACY, privacy)) {
    problems.push(`YouTube's privacy must be one of ${Object.keys(YOUTUBE_PRIVACY).join(', ')}.`);
  }
  return problems;
}

function missing({ media, options = {} }: PostContent<'youtube'>): string[] {
  return [
    ...(media.some(({ kind }) => kind === 'video') ? [] : ['YouTube needs a video.']),
    ...(options.title?.trim() ? [] : ['Give the YouTube video a title.']),
    ...(options.privacy ? [] : ['Choose who can see this video on YouTube.']),
    ...(options.madeForKids === undefined ? ['Say whether this YouTube video is made for kids.'] : []),
  ];
}
