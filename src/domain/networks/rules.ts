import { facebookRules } from './facebook/rules.ts';
import { instagramRules } from './instagram/rules.ts';
import { linkedinRules } from './linkedin/rules.ts';
import type { NetworkRules } from './network-rules.ts';
import type { Outlet } from './network.ts';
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
  linkedin: linkedinRules,
  threads: threadsRules,
  whatsapp: whatsappRules,
};
