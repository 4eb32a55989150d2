import ipaddr from 'ipaddr.js';
import { MAX_LINK_LENGTH } from '../../../domain/import/limits.ts';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export const NOT_PUBLIC = 'leads to a private address, which is never fetched';

/** False for loopback, private, link-local and every other special range, also when one is wrapped in IPv6. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** Why a link is refused, as far as that can be told without a DNS lookup. It completes "The link ...". */
export function faultOfLink(link: string, trustedOrigins: readonly string[]): string | undefined {
  if (link.length > MAX_LINK_LENGTH) return `is longer than ${MAX_LINK_LENGTH} characters`;
  if (!URL.canParse(link)) return 'is not a web address';
  const { protocol, hostname, origin, username, password } = new URL(link);
  if (protocol !== 'http:' && protocol !== 'https:') return 'does not begin with https:// or http://';
  if (username || password) return 'holds a login, which is never sent';
  if (trustedOrigins.includes(origin)) return undefined;
  // A URL has already turned every other spelling of an address, such as 0x7f.1, into the usual one.
  const host = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) && !isPublicAddress(host) ? NOT_PUBLIC : undefined;
}

/** The same, for what must not cross the internet unencrypted. */
export function faultOfSecureLink(link: string, trustedOrigins: readonly string[]): string | undefined {
  const fault = faultOfLink(link, trustedOrigins);
  if (fault) return fault;
  const { protocol, origin } = new URL(link);
  return protocol === 'https:' || trustedOrigins.includes(origin) ? undefined : 'must begin with https://';
}
