import type { z } from 'zod';
import type { AppSettings } from '../app-settings.ts';
import { callNetwork, readAnswer } from '../call-network.ts';
import { xError } from './errors.ts';

export type XApp = AppSettings<'www'>;

interface Request {
  token: string;
  path: string;
  now: Date;
  /** Makes it a POST. */
  body?: FormData | object;
}

export async function callX<Shape>(
  app: XApp,
  { token, path, now, body }: Request,
  shape: z.ZodType<Shape>,
): Promise<Shape> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const answer = await callNetwork('X', `${app.api()}${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (answer.status >= 300) throw xError(answer, now);
  return readAnswer('X', shape, answer);
}
