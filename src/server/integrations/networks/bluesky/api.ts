import type { z } from 'zod';
import type { Account, Credentials } from '../account.ts';
import { chunkTimeout, readAnswer } from '../call-network.ts';
import { callServer } from './call-server.ts';
import { blueskyError } from './errors.ts';

export interface BlueskyHosts {
  /** Where an account signs in unless it names a server. */
  home: () => string;
  video: () => string;
  site: string;
}

/** A server, and the token to show it. */
export interface Session {
  hosts: BlueskyHosts;
  server: string;
  token?: string | undefined;
}

interface Request {
  query?: Record<string, string | string[] | undefined>;
  /** Makes it a POST. `null` is one without a body. */
  body?: object | null;
  file?: { type: string; bytes: Buffer };
}

export const sessionOf = (hosts: BlueskyHosts, { credentials }: Pick<Account, 'credentials'>): Session => ({
  hosts,
  server: serverOf(hosts, credentials),
  token: credentials.accessToken,
});

export const serverOf = (hosts: BlueskyHosts, { extra }: Credentials) => extra?.server ?? hosts.home();

export const isHome = (hosts: BlueskyHosts, server: string) =>
  URL.parse(server)?.origin === new URL(hosts.home()).origin;

export async function callBluesky<Shape>(
  { hosts, server, token }: Session,
  method: string,
  { query = {}, body, file }: Request,
  shape: z.ZodType<Shape>,
): Promise<Shape> {
  const pairs = Object.entries(query).flatMap(([name, all = []]) =>
    [all].flat().map((value): [string, string] => [name, value]),
  );
  const type = file?.type ?? (body && 'application/json');
  const answer = await callServer(`${server}/xrpc/${method}`, hosts.home(), {
    query: new URLSearchParams(pairs),
    method: file || body !== undefined ? 'POST' : 'GET',
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...(type && { 'content-type': type }) },
    body: file?.bytes ?? (body ? JSON.stringify(body) : undefined),
    ...(file && { signal: chunkTimeout() }),
  });
  if (answer.status >= 300) throw blueskyError(answer);
  return readAnswer('Bluesky', shape, answer);
}
