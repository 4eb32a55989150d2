import { sameName, type NetworkProfile } from '../profile.ts';

export const telegram = {
  names: sameName('Telegram'),
  aliases: ['telegram'],
  codes: ['tg'],
  addressSetting: 'TELEGRAM_API_URL',
  switches: ['silent'],
} as const satisfies NetworkProfile;
