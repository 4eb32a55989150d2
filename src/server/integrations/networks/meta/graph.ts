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
export const succeeded = z.object({ success: z.literal(true) });

const paging = z.object({
  next: z.string().optional(),
  cursors: z.object({ after: z.string().optional() }).optional(),
});

/** One page of a list, and where the next begins. A short or empty page does not end a list; only a missing `next` does. */
export const pageOf = <Item>(item: z.ZodType<Item>) =>
  z.object({ data: z.array(item), paging: paging.optional() }).transform(({ data, paging: more }) => ({
    items: data,
    after: more?.next ? more.cursors?.after : undefined,
  }));

/** It still works after a person's token has run out. */
export const appToken = (app: MetaApp) => `${app.clientId}|${app.clientSecret}`;

/**
 * Meta's Graph API, as one of its networks: `name` and `errors` word and sort the refusals.
 * Without `scopes`, a missing permission fails the call alone and never asks for a reconnect.
 * With them, `lacking` makes the error for a token that really lacks one.
 */
export function graphApi(
  app: MetaApp,
  name: string,
  errors: ErrorTable = {},
  scopes?: Scopes,
  lacking = (scope: string): Error =>
    new NetworkError('reconnect', `${name} lacks the permission ${scope}. Reconnect, and allow everything.`),
) {
  async function refusal(token: string | undefined, answer: Answer): Promise<Error> {
    const error = graphError(name, errors, answer);
    const denied = deniedWith(answer);
    if (!scopes || !token || token === appToken(app) || denied === undefined || error.remedy !== 'rejected')
      return error;
    const missing = await get(appToken(app), 'debug_token', { input_token: token }, inspection).then(
      (found) => missingScope(found, scopes, denied),
      () => undefined,
    );
    return missing ? lacking(missing) : error;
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

  const page = <Item>(token: string, path: string, query: Fields, item: z.ZodType<Item>) =>
    get(token, path, query, pageOf(item));

  return {
    get,
    page,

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

    remove: (token: string, path: string, query: Fields = {}) =>
      call(token, path, query, { method: 'DELETE' }, z.unknown()),

    /** Reads a list page by page, until it ends or `isPastEnd` says that an item is the last needed. */
    async list<Item>(
      token: string,
      path: string,
      fields: string,
      item: z.ZodType<Item>,
      isPastEnd?: (item: Item) => boolean,
    ) {
      const query: Fields = { fields, limit: '100' };
      const items: Item[] = [];
      for (let count = 0; count < MAX_PAGES; count += 1) {
        const { items: data, after } = await page(token, path, query, item);
        items.push(...data.filter((one) => !isPastEnd?.(one)));
        if (!after || data.some((one) => isPastEnd?.(one))) break;
        query.after = after;
      }
      return items;
    },
  };
}

/** Meta writes offsets without a colon, as in 2027-01-05T09:00:00+0000. */
export const graphTime = z.string().transform((text) => new Date(text.replace(/([+-]\d\d)(\d\d)$/, '$1:$2')));
