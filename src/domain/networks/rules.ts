import { blueskyRules } from './bluesky/rules.ts';
import { facebookRules } from './facebook/rules.ts';
import { instagramRules } from './instagram/rules.ts';
import { linkedinRules } from './linkedin/rules.ts';
import type { NetworkRules } from './network-rules.ts';
import type { Outlet } from './network.ts';
import { telegramRules } from './telegram/rules.ts';
import { threadsRules } from './threads/rules.ts';
import { tiktokRules } from './tiktok/rules.ts';
import { whatsappRules } from './whatsapp/rules.ts';
import { xRules } from './x/rules.ts';
import { youtubeRules } from './youtube/rules.ts';

export const RULES: Record<Outlet, NetworkRules> = {
  facebook: facebookRules,
  instagram: instagramRules,
  x: xRules,
  youtube: youtubeRules,
  tiktok: tiktokRules,
  telegram: telegramRules,
  bluesky: blueskyRules,
  linkedin: linkedinRules,
  threads: threadsRules,
  whatsapp: whatsappRules,
};

export function maxLengthOf(network: Outlet, hasMedia: boolean): number {
  const { maxLength, maxCaptionLength = maxLength } = RULES[network];
  return hasMedia ? maxCaptionLength : maxLength;
}
