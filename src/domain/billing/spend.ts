import { BILLED_NETWORKS, NETWORK_NAMES, type BilledNetwork } from '../networks/network.ts';
import { TIERS } from './plans.ts';

export const SPEND_SERVICES = ['ai', ...BILLED_NETWORKS] as const;
export type SpendService = (typeof SPEND_SERVICES)[number];

export const spendServiceName = (service: SpendService) =>
  service === 'ai' ? 'AI' : NETWORK_NAMES[service].short;

export type SpendItem =
  | 'ai_text'
  | 'ai_image'
  | `${BilledNetwork}_${'post' | 'link_post' | 'deletion' | 'read'}`;

export const SPEND_ITEM_NAMES = Object.fromEntries([
  ['ai_text', 'AI text calls'],
  ['ai_image', 'AI pictures'],
  ...BILLED_NETWORKS.flatMap((network) => [
    [`${network}_post`, `${spendServiceName(network)} posts`],
    [`${network}_link_post`, `${spendServiceName(network)} posts with a link`],
    [`${network}_deletion`, `${spendServiceName(network)} deletions`],
    [`${network}_read`, `${spendServiceName(network)} reads`],
  ]),
]) as Record<SpendItem, string>;
export const SPEND_ITEMS = Object.keys(SPEND_ITEM_NAMES) as [SpendItem, ...SpendItem[]];

export const MAX_CAP_USD = 2000;
export const MAX_SITE_CAP_USD = 1_000_000;

/** Whom a cap applies to: each customer on a plan, or all customers together. */
export const CAP_HOLDERS = [...TIERS, 'site'] as const;
export type CapHolder = (typeof CAP_HOLDERS)[number];

/** In US dollars a month. Null is no cap. */
export type Caps = Record<CapHolder, Record<SpendService, number | null>>;

/** The caps of a live site until its operator sets others. A paid plan's AI and X caps add up to just under its price. */
export const DEFAULT_CAPS: Caps = {
  starter: { ai: 0.5, x: 1 },
  solo: { ai: 2, x: 3 },
  creator: { ai: 4, x: 6 },
  business: { ai: 8, x: 10 },
  site: { ai: 100, x: 100 },
};

/** Costs are whole millionths of a US dollar, so that sums are exact. */
export const toMicros = (usd: number) => Math.round(usd * 1e6);
export const toUsd = (micros: number) => micros / 1e6;

export function formatUsd(usd: number): string {
  if (usd > 0 && usd < 0.005) return 'under $0.01';
  return usd.toLocaleString('en', { style: 'currency', currency: 'USD' });
}
