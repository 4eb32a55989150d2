import { findHashtags } from '../text.ts';
import type { NetworkRules } from './network-rules.ts';

const MAX_HASHTAGS = 30;
const MAX_MENTIONS = 20;

export const instagramRules: NetworkRules = {
  maxLength: 2200,
  // Meta does not name its unit; UTF-16 units are never the laxer count.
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
  needsMedia: true,
  maxImages: 10,
  image: { maxBytes: 8_000_000, maxWidth: 1080, aspect: { min: 4 / 5, max: 1.91 } },
  posterSize: { width: 1080, height: 1350 },
  advisedHashtags: 5,
  allowsRepeats: true,
  defaultDelayHours: 4,
};
