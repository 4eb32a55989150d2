import { facebookRules } from './facebook.ts';
import { instagramRules } from './instagram.ts';
import type { NetworkRules } from './network-rules.ts';
import type { Outlet } from './network.ts';
import { tiktokRules } from './tiktok.ts';
import { whatsappRules } from './whatsapp.ts';
import { xRules } from './x.ts';
import { youtubeRules } from './youtube.ts';

export const RULES: Record<Outlet, NetworkRules> = {
  facebook: facebookRules,
  instagram: instagramRules,
  x: xRules,
  youtube: youtubeRules,
  tiktok: tiktokRules,
  whatsapp: whatsappRules,
};
