import { sha256 } from '../../core/credentials.ts';

export const POST = 'app.bsky.feed.post';
export const GATE = 'app.bsky.feed.threadgate';
export const LIKE = 'app.bsky.feed.like';
export const TID = /^[2-7a-j][2-7a-z]{12}$/;

const TID_DIGITS = '234567abcdefghijklmnopqrstuvwxyz';
const CID_DIGITS = 'abcdefghijklmnopqrstuvwxyz234567';
/** A thousand microseconds, each with 1,024 clock ids. */
const TIDS_A_MILLISECOND = 1_024_000n;
// CID version 1, the codec, then a SHA-256 of 32 bytes.
const CID_PREFIXES = { blob: '01551220', record: '01711220' };

export const uriOf = (did: string, collection: string, rkey: string) => `at://${did}/${collection}/${rkey}`;

export function partsOf(uri: string) {
  const [, repo = '', collection = '', rkey = ''] = /^at:\/\/([^/]+)\/([^/]+)\/([^/]+)$/.exec(uri) ?? [];
  return { repo, collection, rkey };
}

/** The serial number fills the digits below a millisecond, so keys rise even when the clock is stopped. */
export function tidAt(time: number, serial: string): string {
  const value =
    BigInt(Math.max(0, Math.floor(time))) * TIDS_A_MILLISECOND + (BigInt(serial) % TIDS_A_MILLISECOND);
  return inBase32(value, 13, TID_DIGITS);
}

export function cidOf(kind: keyof typeof CID_PREFIXES, sha256Hex: string): string {
  // 36 bytes are two bits short of 58 digits.
  return `b${inBase32(BigInt(`0x${CID_PREFIXES[kind]}${sha256Hex}`) << 2n, 58, CID_DIGITS)}`;
}

/** It hashes JSON where Bluesky hashes CBOR. In both, the order of the keys does not matter. */
export function recordCid(value: unknown): string {
  const sorted = JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'object' && item !== null && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
  return cidOf('record', sha256(sorted).toString('hex'));
}

function inBase32(value: bigint, length: number, digits: string): string {
  return value
    .toString(32)
    .padStart(length, '0')
    .replace(/./g, (digit) => digits.charAt(Number.parseInt(digit, 32)));
}
