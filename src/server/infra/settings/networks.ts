import { appOf, NETWORKS, type AppSetting } from '../../../domain/networks/network.ts';
import { text } from './kinds.ts';

const APPS = NETWORKS.map(appOf);

export const networkSettings = Object.fromEntries(
  APPS.flatMap(({ id, secret, others = [] }) => [id, secret, ...others]).map((name) => [name, text]),
) as Record<AppSetting, typeof text>;

export const NETWORK_SETTING_PAIRS = APPS.map(({ id, secret }) => [id, secret] as const);
