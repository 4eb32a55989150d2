import { findHashtags } from '../../text/words.ts';
import { formatOf, isOneVideo, storyFormat } from '../formats.ts';
import type { FormatRules, NetworkRules, VideoRules } from '../network-rules.ts';

const MAX_HASHTAGS = 30;
const MAX_MENTIONS = 20;
const MAX_IMAGE_BYTES = 8_000_000;

const story = storyFormat('Instagram', MAX_IMAGE_BYTES);
const formats: FormatRules[] = [
  { format: 'post', label: 'Post', suits: (media) => !isOneVideo(media) },
  {
    format: 'reel',
    label: 'Reel',
    suits: isOneVideo,
    needs: 'An Instagram reel is one video.',
    cover: story.image,
  },
  story,
];

// Meta states no limits for a carousel's videos, so those of a reel are used.
const REEL: VideoRules = {
  seconds: { min: 3, max: 15 * 60 },
  aspect: { min: 0.01, max: 10 },
  maxBytes: 300_000_000,
  mimeTypes: ['video/mp4', 'video/quicktime'],
  videoCodecs: ['avc', 'hevc'],
  audioCodecs: ['aac'],
  frameRate: { min: 23, max: 60 },
  sides: { min: 2, max: 1920 },
  indexFirst: true,
};
const STORY: VideoRules = {
  ...REEL,
  seconds: { min: 3, max: 60 },
  aspect: { min: 0.1, max: 10 },
  maxBytes: 100_000_000,
};

export const instagramRules: NetworkRules = {
  maxLength: 2200,
  // Meta does not name its unit; UTF-16 units are the strictest way to count.
  measure: (text) => text.length,
  textProblems(text) {
    const hashtags = findHashtags(text).length;
    const mentions = text.match(/(?<![\w.])@[\w.]+/g)?.length ?? 0;
    return [
      ...(hashtags > MAX_HASHTAGS
        ? [`Instagram allows ${MAX_HASHTAGS} hashtags; this has ${hashtags}.`]
        : []),
      ...(mentions > MAX_MENTIONS
        ? [`Instagram allows ${MAX_MENTIONS} mentions; this has ${mentions}.`]
        : []),
    ];
  },
  postProblems({ media, options: { peopleTags = [], coverAtMs = 0 } = {} }) {
    const lost = peopleTags.filter(
      ({ file = 0 }) => (file > 0 || media.length > 1) && media[file]?.kind !== 'image',
    );
    return [
      ...lost.map(({ username }) => `The Instagram tag @${username} is not on a photo. Remove it.`),
      ...(isOneVideo(media) && coverAtMs > (media[0]?.durationMs ?? 0)
        ? ["The reel's cover is past its end. Choose another."]
        : []),
    ];
  },
  formats,
  video: (post) => (formatOf(formats, post)?.format === 'story' ? STORY : REEL),
  mixesMedia: true,
  maxCommentLength: 2200,
  inertLinks: true,
  disclosesAiIn: ['post', 'reel'],
  needsMedia: true,
  maxImages: 10,
  image: { maxBytes: MAX_IMAGE_BYTES, maxWidth: 1080, aspect: { min: 4 / 5, max: 1.91 }, sharesFrame: true },
  posterSize: { width: 1080, height: 1350 },
  advisedHashtags: 5,
  allowsRepeats: true,
  defaultDelayHours: 4,
};
