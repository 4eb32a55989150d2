import { sandboxIsOn, type Config } from '../../infra/config.ts';

/** Those of Chrome and most Android browsers, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^[a-z0-9-]+\.push\.apple\.com$/,
  /^[a-z0-9-]+\.notify\.windows\.com$/,
];

/** A user gives the endpoint and the server calls it, so it must not be able to name any other machine. */
export function isPushService(config: Config, ownOrigin: string, endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, origin, pathname, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (protocol === 'https:' && KNOWN_HOSTS.some((known) => known.test(host))) return true;
  return (
    sandboxIsOn(config) &&
    origin === (config.SANDBOX_URL ?? ownOrigin) &&
    /^\/sandbox\/push\/\w+$/.test(pathname)
  );
}
