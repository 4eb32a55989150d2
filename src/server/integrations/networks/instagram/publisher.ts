import { z } from 'zod';
import { browsable } from '../meta/auth.ts';
import { graphTime, withId, type Graph, type MetaApp } from '../meta/graph.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { Publisher, Published, Sending } from '../publisher.ts';
import { hasSettled, NOTHING_YET, sameText, searchStart } from '../same-post.ts';
import { prepareContainer, readContainer, storedContainer, withEitherToken } from './containers.ts';
import { findPlaces } from './places.ts';

const LOST_PARTS = {
  CAPTION_NOT_ATTACHED: 'Instagram published the post without its caption. Add it there.',
  USER_TAGGING_FAILURE: 'Instagram published the post without its tags. Add them there.',
};

const published = withId.extend({ config_issue: z.unknown().optional() });
const link = z.object({ permalink: z.string().optional() });
const media = link.extend({ id: z.string(), caption: z.string().default(''), timestamp: graphTime });

export function instagramPublisher(app: MetaApp, graph: Graph): Publisher {
  // A container does not name its post, so only a caption can tell ours from another.
  async function postsLike({ account, text, options }: Sending, calledAt: Date): Promise<Published[]> {
    if (options.format === 'story' || text.trim() === '') return [];
    const recent = await withEitherToken(account, (token) =>
      graph.list(
        token,
        `${account.id}/media`,
        'id,caption,timestamp,permalink',
        media,
        (post) => post.timestamp < searchStart(calledAt),
      ),
    );
    return recent
      .filter((post) => sameText(post.caption, text))
      .map((post) => ({ remoteId: post.id, url: browsable(app, 'instagram', post.permalink) }))
      .toReversed();
  }

  const containerState = (sending: Sending) =>
    readContainer(graph, sending.account, storedContainer(sending) ?? '').then(
      (container) => container.status_code,
      () => undefined,
    );

  return {
    prepare: (sending) => prepareContainer(app, graph, sending),

    places: (account, search) => findPlaces(app, account, search),

    async publish(sending) {
      const { id, credentials } = sending.account;
      const fields = { creation_id: storedContainer(sending) ?? '' };
      try {
        const answer = await graph.post(credentials.accessToken, `${id}/media_publish`, fields, published);
        const issues = JSON.stringify(answer.config_issue ?? '');
        const warning = Object.entries(LOST_PARTS)
          .flatMap(([issue, sentence]) => (issues.includes(issue) ? sentence : []))
          .join(' ');
        return { remoteId: answer.id, ...(warning && { warning }) };
      } catch (error) {
        // Instagram can answer with an error and publish anyway, so the container's state decides.
        const state = await containerState(sending);
        if (state === undefined ? hasRemedy(error, 'reconnect') : state !== 'PUBLISHED') throw error;
        throw new NetworkError('unknown', 'Instagram gave an error that can hide a success.');
      }
    },

    async find(sending, calledAt) {
      const state = await containerState(sending);
      // A container is published at most once, so sending the same one again cannot double the post.
      if (state === 'FINISHED' || state === 'IN_PROGRESS')
        return hasSettled(calledAt, sending.now()) ? { kind: 'not-sent' } : NOTHING_YET;
      if (state === 'PUBLISHED') {
        return {
          kind: 'candidates',
          posts: await postsLike(sending, calledAt).catch(() => []),
          certain: true,
        };
      }
      const posts = await postsLike(sending, calledAt);
      if (state === undefined) return { kind: 'candidates', posts, certain: false };
      // The container failed. A similar post may not be ours, but sending again could then post twice.
      return posts.length === 0 ? { kind: 'not-sent' } : NOTHING_YET;
    },

    async comment({ credentials }, remoteId, message) {
      await graph.post(credentials.accessToken, `${remoteId}/comments`, { message }, withId);
    },

    async link(account, remoteId) {
      const post = await withEitherToken(account, (token) =>
        graph.get(token, remoteId, { fields: 'permalink' }, link),
      );
      return browsable(app, 'instagram', post.permalink);
    },
  };
}
