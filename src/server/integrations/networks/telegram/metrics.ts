import { z } from 'zod';
import type { Metrics, PostFigures } from '../metrics.ts';
import { botOf, callBot, type TelegramHosts } from './api.ts';
import { idOf } from './messages.ts';
import { readUpdates } from './updates.ts';

export function telegramMetrics(hosts: TelegramHosts): Metrics {
  return {
    batchSize: 100,

    // A bot is told only when a channel post's reactions change. A post without news keeps its last figure.
    async readPosts(account, remoteIds) {
      const figures = new Map<string, PostFigures>();
      for (const { message_reaction_count: news } of await readUpdates(botOf(hosts, account))) {
        if (!news || !remoteIds.includes(idOf(news))) continue;
        const likes = news.reactions.reduce((sum, { total_count }) => sum + total_count, 0);
        figures.set(idOf(news), { likes, comments: null, shares: null, views: null });
      }
      return figures;
    },

    readFollowers: (account) =>
      callBot(botOf(hosts, account), 'getChatMemberCount', { chat_id: account.id }, z.number()),
  };
}
