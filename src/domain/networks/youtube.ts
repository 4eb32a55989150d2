import { facebookRules } from './facebook.ts';
import type { NetworkRules } from './network-rules.ts';

export const youtubeRules: NetworkRules = { ...facebookRules, needsMedia: true };
