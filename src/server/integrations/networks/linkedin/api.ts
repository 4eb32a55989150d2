import type { z } from 'zod';
import { PAGE_URN } from '../../../../domain/networks/linkedin/inbox.ts';
import type { Account } from '../account.ts';
import { callNetwork, readAnswer, type Answer } from '../call-network.ts';
import { linkedinError } from './errors.ts';

/** Where LinkedIn is, which is the same for both of our apps. */
export interface LinkedIn {
  api: () => string;
  /** The base of its pages, for browsers. */
  site: () => string;
  /** The same host, for calls from this process. */
  oauth: () => string;
  version: string;
}

/** Who calls, and when. */
export interface Caller {
  linkedin: LinkedIn;
  account: Pick<Account, 'id' | 'credentials'>;
  now: Date;
}

interface Request {
  body?: object;
  /** Default: POST with a body, and GET without. */
  method?: 'DELETE';
  headers?: Record<string, string>;
}

export const isPage = ({ id }: Pick<Account, 'id'>) => id.startsWith(PAGE_URN);

export const numberIn = (urn: string) => urn.slice(urn.lastIndexOf(':') + 1);

/** A comment's URN has brackets, which `encodeURIComponent` leaves and LinkedIn would read as syntax. */
export const encodeUrn = (urn: string) =>
  encodeURIComponent(urn).replaceAll('(', '%28').replaceAll(')', '%29');

export const postUrl = (linkedin: LinkedIn, urn: string) => `${linkedin.site()}/feed/update/${urn}/`;

export const bearer = ({ account }: Caller) => ({
  authorization: `Bearer ${account.credentials.accessToken}`,
});

export async function callLinkedIn(
  caller: Caller,
  path: string,
  { body, method, headers }: Request = {},
): Promise<Answer> {
  const { linkedin, now } = caller;
  const answer = await callNetwork('LinkedIn', `${linkedin.api()}${path}`, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      ...bearer(caller),
      'x-restli-protocol-version': '2.0.0',
      ...(path.startsWith('/rest/') && { 'linkedin-version': linkedin.version }),
      ...(body && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: body && JSON.stringify(body),
  });
  if (answer.status >= 300) throw linkedinError(answer, now);
  return answer;
}

export async function askLinkedIn<Shape>(
  caller: Caller,
  path: string,
  shape: z.ZodType<Shape>,
  body?: object,
): Promise<Shape> {
  return readAnswer('LinkedIn', shape, await callLinkedIn(caller, path, { body }));
}
