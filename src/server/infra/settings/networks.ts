import {
  appOf,
  NETWORKS,
  PROFILES,
  type AddressSetting,
  type AppSetting,
} from '../../../domain/networks/network.ts';
import { text, webAddress } from './kinds.ts';

const APPS = NETWORKS.flatMap((network) => appOf(network) ?? []);
const address = webAddress.transform((url) => url.replace(/\/+$/, '')).optional();

export const networkSettings = Object.fromEntries([
  ...APPS.flatMap(({ id, secret, others = [] }) => [id, secret, ...others]).map((name) => [name, text]),
  ...NETWORKS.flatMap((network) => PROFILES[network].addressSetting ?? []).map((name) => [name, address]),
]) as Record<AppSetting, typeof text> & Record<AddressSetting, typeof address>;

export const NETWORK_SETTING_PAIRS = APPS.flatMap(({ id, secret, secondPair }) => [
  [id, secret] as const,
  ...(secondPair ? [secondPair] : []),
]);
