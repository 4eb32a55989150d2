import type { NetworkRules } from '../network-rules.ts';

export const telegramRules: NetworkRules = {
  maxLength: 4096,
  maxCaptionLength: 1024,
  // Telegram does not say whether it counts UTF-16 units or code points, and this is the larger.
  measure: (text) => text.length,
  video: () => ({
    // Telegram states no longest video, but an hour barely fits its size.
    seconds: { min: 0.5, max: 60 * 60 },
    maxBytes: 50_000_000,
    mimeTypes: ['video/mp4'],
    videoCodecs: ['avc'],
    audioCodecs: ['aac'],
    indexFirst: true,
  }),
  maxCommentLength: 4096,
  commentNote: 'A channel needs a discussion group for it.',
  // A chat takes 20 messages a minute.
  maxThreadParts: 10,
  needsMedia: false,
  maxImages: 10,
  // A photo's width and height together may be 10,000 pixels.
  image: { maxBytes: 10_000_000, maxWidth: 1600, aspect: { min: 1 / 5, max: 19 } },
  posterSize: { width: 1080, height: 1080 },
  advisedHashtags: 0,
  style: 'like a message to regular customers',
  allowsRepeats: true,
  defaultDelayHours: 0,
};
