import { randomInt } from 'node:crypto';

const DIGITS = '234567abcdefghijklmnopqrstuvwxyz';
const LAST_DIGIT = 'z';

const inBase32 = (number: number, length: number) =>
  number
    .toString(32)
    .padStart(length, '0')
    .replace(/./g, (digit) => DIGITS.charAt(Number.parseInt(digit, 32)));

/** A TID: microseconds, then a clock's id. It never ends in the last digit, which is kept for `commentKeyOf`. */
export const newKey = (now: Date) =>
  inBase32(now.getTime() * 1000 + randomInt(1000), 11) +
  inBase32(randomInt(32), 1) +
  inBase32(randomInt(31), 1);

/** A post has one key for its first comment, so that can be neither doubled nor lost track of. */
export const commentKeyOf = (postKey: string) => postKey.slice(0, -1) + LAST_DIGIT;

/** A record's address is `at://<did>/<collection>/<key>`. */
export const keyOf = (uri: string) => uri.split('/')[4] ?? '';
export const authorOf = (uri: string) => uri.split('/')[2] ?? '';
