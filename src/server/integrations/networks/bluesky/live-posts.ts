import { z } from 'zod';
import type { LivePosts } from '../live-posts.ts';
import { callBluesky, sessionOf, type BlueskyHosts } from './api.ts';
import { commentKeyOf, keyOf } from './record-keys.ts';
import { postAt } from './records.ts';

export function blueskyLivePosts(hosts: BlueskyHosts): LivePosts {
  return {
    async remove(account, { remoteId, partIds, options }) {
      const comment = options.firstComment?.trim() ? [commentKeyOf(keyOf(remoteId))] : [];
      // The first part goes last, so that a deletion which stops leaves no replies without a beginning.
      for (const key of [...partIds.map(keyOf), ...comment].toReversed()) {
        const body = postAt(account.id, key);
        await callBluesky(sessionOf(hosts, account), 'com.atproto.repo.deleteRecord', { body }, z.unknown());
      }
    },
  };
}
