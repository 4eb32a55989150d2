import { facebookRules } from './facebook.ts';
import type { NetworkRules } from './network-rules.ts';

export const tiktokRules: NetworkRules = { ...facebookRules, needsMedia: true };
