import type { NetworkRules, VideoRules } from '../network-rules.ts';

// WhatsApp converts a video itself, on the phone, so only its length matters.
const VIDEO: VideoRules = {
  seconds: { min: 1, max: 90 },
  maxBytes: Infinity,
  mimeTypes: ['video/mp4', 'video/quicktime', 'video/webm'],
  videoCodecs: ['avc', 'hevc', 'vp8', 'vp9', 'av1'],
  audioCodecs: ['aac', 'mp3', 'opus', 'vorbis'],
};

export const whatsappRules: NetworkRules = {
  maxLength: 700,
  measure: (text) => text.length,
  video: () => VIDEO,
  needsMedia: false,
  // The most that Chrome hands to a share sheet.
  maxImages: 10,
  image: { maxBytes: 4_000_000, maxWidth: 1920 },
  posterSize: { width: 1080, height: 1920 },
  advisedHashtags: 0,
  allowsRepeats: true,
  defaultDelayHours: 0,
};
