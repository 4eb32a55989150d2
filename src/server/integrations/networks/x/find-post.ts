import { z } from 'zod';
import { splitAroundLinks } from '../../../../domain/networks/x.ts';
import type { Sending } from '../client.ts';
import { sameText, searchStart } from '../same-post.ts';
import { callX, type XApp } from './api.ts';

const MAX_PAGES = 10;
const ESCAPES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };

const timeline = z.object({
  data: z.array(z.object({ id: z.string(), text: z.string() })).default([]),
  meta: z.object({ next_token: z.string().optional() }),
});

/** The ids of the account's posts since the call that read like ours, oldest first. */
export async function findOnTimeline(
  app: XApp,
  { account, text, now }: Sending,
  calledAt: Date,
): Promise<string[]> {
  const query = new URLSearchParams({
    start_time: searchStart(calledAt)
      .toISOString()
      .replace(/\.\d+Z$/, 'Z'),
    max_results: '100',
  });
  const ids: string[] = [];
  for (let page = 0; page < MAX_PAGES; page += 1) {
    const path = `/2/users/${account.id}/tweets?${query.toString()}`;
    const { data, meta } = await callX(
      app,
      { token: account.credentials.accessToken, path, now: now() },
      timeline,
    );
    ids.push(...data.filter((post) => readsLike(post.text, text)).map((post) => post.id));
    if (!meta.next_token) break;
    query.set('pagination_token', meta.next_token);
  }
  return ids.toReversed();
}

// X escapes the text that it stores, shortens its links, and adds one for the images.
function readsLike(stored: string, sent: string): boolean {
  const unescaped = stored.replace(/&(?:amp|lt|gt);/g, (escape) => ESCAPES[escape] ?? escape);
  return sameText(unescaped.replace(/https?:\/\/t\.co\/\w+/g, ''), splitAroundLinks(sent).join(''));
}
