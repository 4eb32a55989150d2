import { z } from 'zod';
import type { Credentials } from '../account.ts';
import type { AppSettings } from '../app-settings.ts';
import { callNetwork, readAnswer } from '../call-network.ts';
import { youtubeError } from './errors.ts';

export interface GoogleApp extends AppSettings<'accounts' | 'www'> {
  /** The base of the token endpoints, which have a host of their own. */
  oauth: () => string;
}

interface Request {
  credentials: Credentials;
  resource: string;
  query: Record<string, string>;
  now: Date;
  body?: object;
  /** Default: POST with a body, and GET without. */
  method?: 'POST' | 'PUT' | 'DELETE';
}

export const JSON_TYPE = { 'content-type': 'application/json; charset=UTF-8' };

export const bearer = ({ accessToken }: Credentials) => ({ authorization: `Bearer ${accessToken}` });

export async function callYouTube<Shape>(
  app: GoogleApp,
  { credentials, resource, query, now, body, method = body && 'POST' }: Request,
  shape: z.ZodType<Shape>,
): Promise<Shape> {
  const url = `${app.api()}/youtube/v3/${resource}?${new URLSearchParams(query).toString()}`;
  const answer = await callNetwork('YouTube', url, {
    headers: { ...bearer(credentials), ...(body && JSON_TYPE) },
    method,
    body: body && JSON.stringify(body),
  });
  if (answer.status >= 300) throw youtubeError(answer, now);
  return readAnswer('YouTube', shape, answer);
}

/** The first page of a list. YouTube leaves `items` out when there are none. */
export async function listItems<Item>(
  app: GoogleApp,
  request: Request,
  item: z.ZodType<Item>,
): Promise<Item[]> {
  return (await callYouTube(app, request, z.object({ items: z.array(item).default([]) }))).items;
}

export async function readOwnChannel<Item>(
  app: GoogleApp,
  { credentials, part, now }: { credentials: Credentials; part: string; now: Date },
  item: z.ZodType<Item>,
): Promise<Item | undefined> {
  const query = { part, mine: 'true' };
  return (await listItems(app, { credentials, resource: 'channels', query, now }, item))[0];
}
