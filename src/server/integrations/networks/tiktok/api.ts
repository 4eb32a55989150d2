import { z } from 'zod';
import type { Credentials } from '../account.ts';
import type { AppSettings } from '../app-settings.ts';
import { callNetwork, readAnswer, type Answer } from '../call-network.ts';
import { isOk, tiktokError } from './errors.ts';

export type TikTokApp = AppSettings<'www'>;

interface Request {
  credentials: Credentials;
  path: string;
  /** Makes it a POST. */
  body?: object;
}

export async function callTikTok<Shape>(
  app: TikTokApp,
  request: Request,
  shape: z.ZodType<Shape>,
): Promise<Shape> {
  return readData(await callNetwork('TikTok', `${app.api()}${request.path}`, requestInit(request)), shape);
}

function requestInit({ credentials, body }: Omit<Request, 'path'>): RequestInit {
  const authorization = `Bearer ${credentials.accessToken}`;
  if (!body) return { headers: { authorization } };
  return {
    method: 'POST',
    headers: { authorization, 'content-type': 'application/json; charset=UTF-8' },
    body: JSON.stringify(body),
  };
}

function readData<Shape>(answer: Answer, shape: z.ZodType<Shape>): Shape {
  if (!isOk(answer)) throw tiktokError(answer);
  return readAnswer('TikTok', z.object({ data: shape }), answer).data;
}

/** People may grant only some scopes, and a call beyond them looks like a dead token. */
export function isGranted({ extra }: Credentials, scope: string): boolean {
  return extra?.scopes?.split(',').includes(scope) ?? false;
}

export function profileUrl(app: TikTokApp, handle: string | null): string {
  return `${app.site('www')}/${handle ? `@${encodeURIComponent(handle)}` : ''}`;
}
