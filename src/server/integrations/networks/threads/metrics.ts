import { z } from 'zod';
import type { Account } from '../account.ts';
import { figure, readEach, readOneByOne } from '../meta/figures.ts';
import type { Metrics } from '../metrics.ts';
import { NetworkError } from '../outcome.ts';
import { allowEverything, threadsApi, type ThreadsApi, type ThreadsApp } from './api.ts';

const POST_METRICS = ['views', 'likes', 'replies', 'reposts', 'quotes', 'shares'];

const amount = z.object({ value: figure });
const insights = z.object({
  data: z.array(
    z.object({ name: z.string(), values: z.array(amount).default([]), total_value: amount.optional() }),
  ),
});

export function threadsMetrics(app: ThreadsApp): Metrics {
  const apiOf = (account: Account) =>
    threadsApi(app, account, () => new NetworkError('rejected', allowEverything('read its results')));

  return {
    batchSize: 1,
    countsReplies: true,

    readPosts: (account, remoteIds) =>
      readOneByOne(remoteIds, async (id) => {
        const api = apiOf(account);
        const found = await readInsights(api, `${id}/insights`, POST_METRICS);
        if (!found && !(await api.exists(id))) return undefined;
        const { views = null, likes = null, replies = null, reposts = null, quotes, shares } = found ?? {};
        return {
          views,
          likes,
          comments: replies,
          shares: reposts === null ? null : reposts + (quotes ?? 0) + (shares ?? 0),
        };
      }),

    async readFollowers(account) {
      const found = await readInsights(apiOf(account), 'me/threads_insights', ['followers_count']);
      return found?.followers_count ?? null;
    },
  };
}

function readInsights(api: ThreadsApi, path: string, names: string[]) {
  return readEach(names, async (metric) => {
    const { data } = await api.call('GET', path, { metric }, insights);
    return Object.fromEntries(
      data.map((one) => [one.name, (one.total_value ?? one.values[0])?.value ?? null]),
    );
  });
}
