import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { AppSettings } from '../app-settings.ts';
import { callNetwork, chunkTimeout, readAnswer, type Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';
import { deniedWith, graphError, type ErrorTable } from './errors.ts';
import { inspection, missingScope, type Scopes } from './scopes.ts';

export const GRAPH_VERSION = 'v27.0';
const MAX_PAGES = 20;

export type MetaApp = AppSettings<'www' | 'instagram'> & { configId: string | undefined };
export type Graph = ReturnType<typeof graphApi>;
type Fields = Record<string, string>;

export const withId = z.object({ id: z.string() });

const paging = z.object({
  next: z.string().optional(),
  cursors: z.object({ after: z.string().optional() }).optional(),
});

/** It still works after a person's token has run out. */
export const appToken = (app: MetaApp) => `${app.clientId}|${app.clientSecret}`;

/**
 * Meta's Graph API, as one of its networks: `name` and `errors` word and sort the refusals.
 * Without `scopes`, a missing permission fails the call alone and never asks for a reconnect.
 */
export function graphApi(app: MetaApp, name: string, errors: ErrorTable = {}, scopes?: Scopes) {
  async function refusal(token: string | undefined, answer: Answer): Promise<NetworkError> {
    const error = graphError(name, errors, answer);
    const denied = deniedWith(answer);
    if (!scopes || !token || token === appToken(app) || denied === undefined || error.remedy !== 'rejected')
      return error;
    const missing = await get(appToken(app), 'debug_token', { input_token: token }, inspection).then(
      (found) => missingScope(found, scopes, denied),
      () => undefined,
    );
    return missing
      ? new NetworkError(
          'reconnect',
          `${name} lacks the permission ${missing}. Reconnect, and allow everything.`,
        )
      : error;
  }

  async function call<Shape>(
    token: string | undefined,
    path: string,
    query: Fields,
    init: RequestInit,
    shape: z.ZodType<Shape>,
  ): Promise<Shape> {
    const url = new URL(`${app.api()}/${GRAPH_VERSION}/${path}?${new URLSearchParams(query).toString()}`);
    if (token)
      url.searchParams.set(
        'appsecret_proof',
        createHmac('sha256', app.clientSecret).update(token).digest('hex'),
      );
    const answer = await callNetwork(name, url, {
      ...init,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    if (answer.status >= 300) throw await refusal(token, answer);
    return readAnswer(name, shape, answer);
  }

  const get = <Shape>(token: string | undefined, path: string, query: Fields, shape: z.ZodType<Shape>) =>
    call(token, path, query, {}, shape);

  return {
    get,

    post: <Shape>(token: string, path: string, body: Fields | FormData, shape: z.ZodType<Shape>) =>
      call(
        token,
        path,
        {},
        body instanceof FormData
          ? { method: 'POST', body, signal: chunkTimeout() }
          : { method: 'POST', body: new URLSearchParams(body) },
        shape,
      ),

    remove: (token: string, path: string) => call(token, path, {}, { method: 'DELETE' }, z.unknown()),

    /** Reads a list page by page, until it ends or `isPastEnd` says that an item is the last needed. */
    async list<Item>(
      token: string,
      path: string,
      fields: string,
      item: z.ZodType<Item>,
      isPastEnd?: (item: Item) => boolean,
    ) {
      const pageShape = z.object({ data: z.array(item), paging: paging.optional() });
      const query: Fields = { fields, limit: '100' };
      const items: Item[] = [];
      for (let page = 0; page < MAX_PAGES; page += 1) {
        const { data, paging: more } = await get(token, path, query, pageShape);
        items.push(...data.filter((one) => !isPastEnd?.(one)));
        // A short or empty page does not end a list; only a missing `next` does.
        if (!more?.next || !more.cursors?.after || data.some((one) => isPastEnd?.(one))) break;
        query.after = more.cursors.after;
      }
      return items;
    },
  };
}

/** Meta writes offsets without a colon, as in 2027-01-05T09:00:00+0000. */
export const graphTime = z.string().transform((text) => new Date(text.replace(/([+-]\d\d)(\d\d)$/, '$1:$2')));
