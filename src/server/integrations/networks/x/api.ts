import { z } from 'zod';
import type { Account } from '../account.ts';
import type { AppSettings } from '../app-settings.ts';
import { callNetwork, chunkTimeout, readAnswer } from '../call-network.ts';
import type { Sending } from '../publisher.ts';
import { xError } from './errors.ts';

export type XApp = AppSettings<'www'>;

const created = z.object({ data: z.object({ id: z.string() }) });

interface Request {
  token: string;
  path: string;
  now: Date;
  body?: FormData | object;
  /** Default: POST with a body, and GET without. */
  method?: 'POST' | 'PUT' | 'DELETE';
}

export async function callX<Shape>(
  app: XApp,
  { token, path, now, body, method }: Request,
  shape: z.ZodType<Shape>,
): Promise<Shape> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const answer = await callNetwork('X', `${app.api()}${path}`, {
    method: method ?? (body ? 'POST' : 'GET'),
    ...(body instanceof FormData && { signal: chunkTimeout() }),
    headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (answer.status >= 300) throw xError(answer, now);
  return readAnswer('X', shape, answer);
}

/** Makes a post or a reply, and gives its id. */
export async function createPost(
  app: XApp,
  { credentials }: Account,
  body: object,
  now: Date,
): Promise<string> {
  return (await callX(app, { token: credentials.accessToken, path: '/2/tweets', body, now }, created)).data
    .id;
}

/** The credentials and the time for a call made as this account. */
export const asAccount = ({ account, now }: Pick<Sending, 'account' | 'now'>) => ({
  token: account.credentials.accessToken,
  now: now(),
});

export const profileUrl = (app: XApp, handle: string | null) => `${app.site('www')}/${handle ?? 'i/web'}`;
