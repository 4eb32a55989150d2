import { bluesky } from './bluesky/profile.ts';
import { facebook } from './facebook/profile.ts';
import { instagram } from './instagram/profile.ts';
import { linkedin } from './linkedin/profile.ts';
import { sameName, type AppProfile, type NetworkNames, type NetworkProfile, type Prices } from './profile.ts';
import { telegram } from './telegram/profile.ts';
import { threads } from './threads/profile.ts';
import { tiktok } from './tiktok/profile.ts';
import { x } from './x/profile.ts';
import { youtube } from './youtube/profile.ts';

/** Every network, in the order in which pages list them. */
const LIST = { facebook, instagram, x, youtube, tiktok, telegram, bluesky, linkedin, threads };

type List = typeof LIST;
export type Network = keyof List;
export const NETWORKS = Object.keys(LIST) as [Network, ...Network[]];
/** Those that pages offer before they are connected. The rest would make every list long. */
export const MAIN_NETWORKS = NETWORKS.slice(0, 5);
export const PROFILES: Record<Network, NetworkProfile> = LIST;

/** Where a post can go: a network, or WhatsApp Status, which has no API, so that a person is reminded to share it. */
export const OUTLETS = [...NETWORKS, 'whatsapp'] as const;
export type Outlet = (typeof OUTLETS)[number];

export const isNetwork = (outlet: Outlet): outlet is Network => outlet !== 'whatsapp';

export const linkedNetworkOf = (network: Network) =>
  NETWORKS.find((one) => one === PROFILES[network].linkedNetwork);

/** A network's own yes-or-no fields in a post's `options`. */
export type Switch<Of extends Network = Network> = Extract<
  List[Of],
  { switches: unknown }
>['switches'][number];
export const SWITCHES = [...new Set(NETWORKS.flatMap((one) => PROFILES[one].switches ?? []))] as Switch[];

/** The name of a setting that holds one of our apps' credentials. */
export type AppSetting =
  Extract<List[Network], { app: unknown }>['app'] extends AppProfile<infer Setting> ? Setting : never;
export const appOf = (network: Network) => PROFILES[network].app as AppProfile<AppSetting> | undefined;

export type AddressSetting = Extract<List[Network], { addressSetting: string }>['addressSetting'];

/** A network that charges us for its API. */
export type BilledNetwork = { [Of in Network]: List[Of] extends { prices: Prices } ? Of : never }[Network];
export const isBilled = (outlet: Outlet): outlet is BilledNetwork =>
  isNetwork(outlet) && 'prices' in LIST[outlet];
export const BILLED_NETWORKS = NETWORKS.filter(isBilled);
export const pricesOf = (network: BilledNetwork): Prices => LIST[network].prices;

export function byNetwork<Value>(valueOf: (network: Network) => Value): Record<Network, Value> {
  return Object.fromEntries(NETWORKS.map((network) => [network, valueOf(network)])) as Record<Network, Value>;
}

export const NETWORK_NAMES: Record<Outlet, NetworkNames> = {
  ...byNetwork((network) => LIST[network].names),
  whatsapp: sameName('WhatsApp Status'),
};

/** Their names, once each, as a sentence lists them: "A, B and C", or "A, B or C". */
export function listNames(outlets: readonly Outlet[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(
    new Set(outlets.map((outlet) => NETWORK_NAMES[outlet].short)),
  );
}

/** The network that goes by this name, in any of its spellings and any letter case. */
export function findNetwork(name: string): Network | undefined {
  const wanted = name.trim().toLowerCase();
  return NETWORKS.find((network) => {
    const { short, card, post } = NETWORK_NAMES[network];
    return [short, card, post].some((known) => known.toLowerCase() === wanted);
  });
}
