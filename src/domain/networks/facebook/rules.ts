import { formatOf, isOneVideo, storyFormat } from '../formats.ts';
import type { FormatRules, NetworkRules, VideoRules } from '../network-rules.ts';

// Meta's documents give both 4 MB and 10 MB; the smaller satisfies both.
const MAX_IMAGE_BYTES = 4_000_000;

const formats: FormatRules[] = [
  { format: 'post', label: 'Post', suits: () => true },
  { format: 'reel', label: 'Reel', suits: isOneVideo, needs: 'A Facebook reel is one video.' },
  storyFormat('Facebook', MAX_IMAGE_BYTES),
];

const FEED_VIDEO: VideoRules = {
  seconds: { min: 1, max: 240 * 60 },
  maxBytes: 4_000_000_000,
  mimeTypes: ['video/mp4', 'video/quicktime'],
  videoCodecs: ['avc', 'hevc', 'vp9', 'av1'],
  audioCodecs: ['aac'],
};
const REEL: VideoRules = {
  ...FEED_VIDEO,
  seconds: { min: 3, max: 90 },
  aspect: { min: 9 / 16, max: 16 / 9 },
  frameRate: { min: 24, max: 60 },
  sides: { min: 540, minLonger: 960, max: 4096 },
};
const STORY: VideoRules = { ...REEL, seconds: { min: 3, max: 60 } };

export const facebookRules: NetworkRules = {
  maxLength: 63_206,
  measure: (text) => text.length,
  formats,
  video(post) {
    const format = formatOf(formats, post)?.format;
    if (format === 'post') return FEED_VIDEO;
    return format === 'story' ? STORY : REEL;
  },
  maxCommentLength: 8000,
  previewsLinks: true,
  disclosesAiIn: ['reel'],
  needsMedia: false,
  maxImages: 10,
  image: { maxBytes: MAX_IMAGE_BYTES, maxWidth: 2048 },
  posterSize: { width: 1080, height: 1080 },
  advisedHashtags: 3,
  allowsRepeats: true,
  refusesTextTwiceRunning: true,
  defaultDelayHours: 0,
};
