import { facebookRules } from './facebook.ts';
import { instagramRules } from './instagram.ts';
import type { NetworkRules } from './network-rules.ts';
import type { Network } from './network.ts';
import { xRules } from './x.ts';

export const RULES: Record<Network, NetworkRules> = {
  facebook: facebookRules,
  instagram: instagramRules,
  x: xRules,
};
