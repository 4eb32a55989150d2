import { text } from './kinds.ts';

export const networkSettings = {
  META_APP_ID: text,
  META_APP_SECRET: text,
  META_CONFIG_ID: text,
  X_CLIENT_ID: text,
  X_CLIENT_SECRET: text,
  // An OAuth client of a Google Cloud project that has the YouTube Data API enabled.
  GOOGLE_CLIENT_ID: text,
  GOOGLE_CLIENT_SECRET: text,
  // A TikTok app with Login Kit and the Content Posting API.
  TIKTOK_CLIENT_KEY: text,
  TIKTOK_CLIENT_SECRET: text,
};

export const NETWORK_SETTING_PAIRS = [
  ['META_APP_ID', 'META_APP_SECRET'],
  ['X_CLIENT_ID', 'X_CLIENT_SECRET'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['TIKTOK_CLIENT_KEY', 'TIKTOK_CLIENT_SECRET'],
] as const;
