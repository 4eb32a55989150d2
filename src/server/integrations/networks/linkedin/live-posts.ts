import { toLittleText } from '../../../../domain/networks/linkedin/little-text.ts';
import type { LivePosts } from '../live-posts.ts';
import { NetworkError } from '../outcome.ts';
import { callLinkedIn, encodeUrn, isPage, numberIn, type LinkedIn } from './api.ts';
import { unlessNotFound } from './errors.ts';

export function linkedinLivePosts(linkedin: LinkedIn): LivePosts {
  return {
    async remove(account, { remoteId }, now) {
      const remove = (path: string) =>
        callLinkedIn({ linkedin, account, now }, path, { method: 'DELETE' }).catch(unlessNotFound);
      if ((await remove(`/rest/posts/${encodeUrn(remoteId)}`)) || isPage(account)) return;
      // The app for profiles can be told that a live post is not found, and then only the older API deletes it.
      if (!remoteId.startsWith('urn:li:share:'))
        throw new NetworkError(
          'rejected',
          'LinkedIn did not find this post. If it is still there, delete it there.',
        );
      await remove(`/v2/shares/${numberIn(remoteId)}`);
    },

    async edit(account, { remoteId }, { text }, now) {
      if (text === undefined) return;
      await callLinkedIn({ linkedin, account, now }, `/rest/posts/${encodeUrn(remoteId)}`, {
        headers: { 'x-restli-method': 'PARTIAL_UPDATE' },
        body: { patch: { $set: { commentary: toLittleText(text) } } },
      });
    },
  };
}
