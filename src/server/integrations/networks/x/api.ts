import type { z } from 'zod';
import type { AppSettings } from '../app-settings.ts';
import { callNetwork, chunkTimeout, readAnswer } from '../call-network.ts';
import type { Sending } from '../publisher.ts';
import { xError } from './errors.ts';

export type XApp = AppSettings<'www'>;

interface Request {
  token: string;
  path: string;
  now: Date;
  /** Makes it a POST. */
  body?: FormData | object;
  /** For a POST that has no body. */
  method?: 'POST';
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

/** The credentials and the time for a call made as this account. */
export const asAccount = ({ account, now }: Pick<Sending, 'account' | 'now'>) => ({
  token: account.credentials.accessToken,
  now: now(),
});

export const profileUrl = (app: XApp, handle: string | null) => `${app.site('www')}/${handle ?? 'i/web'}`;
