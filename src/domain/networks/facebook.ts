import type { NetworkRules } from './network-rules.ts';

export const facebookRules: NetworkRules = {
  maxLength: 63_206,
  measure: (text) => text.length,
  needsMedia: false,
  maxImages: 10,
  // Meta's documents give both 4 MB and 10 MB; the smaller satisfies both.
  image: { maxBytes: 4_000_000, maxWidth: 2048 },
  posterSize: { width: 1080, height: 1080 },
  advisedHashtags: 3,
  allowsRepeats: true,
  defaultDelayHours: 0,
};
