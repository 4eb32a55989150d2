const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
// A browser acts on these itself, and hands them to no app.
const BROWSERS_OWN = /^(?:javascript|vbscript|data|blob|file|filesystem|about|view-source|ftp|wss?|intent):$/;

const isLoopback = ({ protocol, hostname }: URL) => protocol === 'http:' && LOOPBACK.includes(hostname);

/** An https address, one on the user's own device, or an app's own scheme. */
export function isSafeRedirect(address: string): boolean {
  if (!URL.canParse(address) || address.includes('#')) return false;
  const url = new URL(address);
  if (url.username || url.password || BROWSERS_OWN.test(url.protocol)) return false;
  return url.protocol !== 'http:' || isLoopback(url);
}

/** The match is exact, except that a program on the user's device takes whatever port is free (RFC 8252). */
export function isListedRedirect(address: string, listed: string[]): boolean {
  return isSafeRedirect(address) && listed.some((one) => withoutOwnPort(one) === withoutOwnPort(address));
}

function withoutOwnPort(address: string): string {
  const url = new URL(address);
  if (!isLoopback(url)) return address;
  url.port = '';
  return url.href;
}

/** Who gets the code, which is the one thing about a client that it cannot make up. */
export function destinationOf(address: string): { returnsTo: string; isLocal: boolean } {
  const url = new URL(address);
  if (url.protocol === 'https:') return { returnsTo: url.host, isLocal: false };
  return { returnsTo: isLoopback(url) ? url.hostname : url.protocol, isLocal: true };
}
