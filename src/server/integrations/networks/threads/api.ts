import type { z } from 'zod';
import type { Account } from '../account.ts';
import type { AppSettings } from '../app-settings.ts';
import { callNetwork, readAnswer } from '../call-network.ts';
import { deniedWith } from '../meta/errors.ts';
import { pageOf, withId } from '../meta/graph.ts';
import { isGone, threadsError } from './errors.ts';

const VERSION = 'v1.0';
const MAX_PAGES = 10;

export type ThreadsApp = AppSettings<'www'>;
export type ThreadsApi = ReturnType<typeof threadsApi>;
export type Fields = Record<string, string>;

export const allowEverything = (purpose: string) =>
  `Reconnect this Threads account and allow everything, so that Chapisha may ${purpose}.`;

/** One account's calls for one purpose. `lacking` makes the error for a token without that permission. */
export function threadsApi(
  app: ThreadsApp,
  { credentials }: Pick<Account, 'credentials'>,
  lacking: () => Error,
) {
  async function call<Shape>(method: string, path: string, fields: Fields, shape: z.ZodType<Shape>) {
    const url = `${app.api()}/${VERSION}/${path}`;
    const form = new URLSearchParams({ ...fields, access_token: credentials.accessToken });
    const answer = await (method === 'POST'
      ? callNetwork('Threads', url, { method, body: form })
      : callNetwork('Threads', `${url}?${form.toString()}`, { method }));
    if (answer.status < 300) return readAnswer('Threads', shape, answer);
    throw deniedWith(answer) === undefined ? threadsError(answer) : lacking();
  }

  const page = <Item>(path: string, query: Fields, item: z.ZodType<Item>) =>
    call('GET', path, query, pageOf(item));

  return {
    call,
    page,

    /** Reads a list until it ends, or until a page holds an item that `isEnough`. */
    async list<Item>(path: string, query: Fields, item: z.ZodType<Item>, isEnough?: (item: Item) => boolean) {
      const items: Item[] = [];
      let after: string | undefined;
      for (let count = 0; count < MAX_PAGES; count += 1) {
        const next = await page(path, { ...query, limit: '100', ...(after && { after }) }, item);
        items.push(...next.items);
        after = next.after;
        if (!after || next.items.some((one) => isEnough?.(one))) break;
      }
      return items;
    },

    async exists(id: string): Promise<boolean> {
      try {
        await call('GET', id, { fields: 'id' }, withId);
        return true;
      } catch (error) {
        if (!isGone(error)) throw error;
        return false;
      }
    },
  };
}
