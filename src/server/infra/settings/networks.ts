import { text } from './kinds.ts';

export const networkSettings = {
  META_APP_ID: text,
  META_APP_SECRET: text,
  META_CONFIG_ID: text,
  X_CLIENT_ID: text,
  X_CLIENT_SECRET: text,
};

export const NETWORK_SETTING_PAIRS = [
  ['META_APP_ID', 'META_APP_SECRET'],
  ['X_CLIENT_ID', 'X_CLIENT_SECRET'],
] as const;
