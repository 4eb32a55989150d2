import { setTimeout as delay } from 'node:timers/promises';
import type { PostView } from '../../../contract/posts.ts';
import { AppError, notFound } from '../../infra/errors.ts';
import { sameToken } from '../../infra/tokens.ts';
import { done, type Handlers } from '../handlers.ts';
import { getPostView } from '../posts/post-views.ts';
import type { Services } from '../services.ts';
import { deliver } from './deliver.ts';
import { flushMetrics } from './metrics.ts';
import { scrapeMetrics } from './scrape.ts';
import { sendComment } from './send-comment.ts';

const WAIT_STEP = 200;
const MAX_WAITS = 25;

export const publishingHandlers = (services: Services) =>
  ({
    async 'POST /api/posts/execute/:id'({ actor, params }) {
      const read = () => getPostView(services.db, actor.workspace.id, params.id);
      await Promise.all((await read()).deliveries.map(({ id }) => deliver(services, id)));

      await flushMetrics(services);

      // The worker may have got there first; its result is this call's too.
      let post = await read();
      for (let waits = 0; waits < MAX_WAITS && isWithWorker(post); waits += 1) {
        await delay(WAIT_STEP);
        post = await read();
      }
      return { ...done(describe(post)), post };
    },

    async 'POST /api/deliveries/:id/comment'({ actor, params, body }) {
      const postId = await sendComment(services, actor, params.id, body);
      return {
        ...done('The first comment was added.'),
        post: await getPostView(services.db, actor.workspace.id, postId),
      };
    },

    async 'GET /api/metrics'({ request, reply }) {
      const { METRICS_TOKEN } = services.config;
      if (!METRICS_TOKEN) throw notFound('That address');
      if (!sameToken(request.headers.authorization ?? '', `Bearer ${METRICS_TOKEN}`))
        throw new AppError(401, 'bad_metrics_token', 'Send METRICS_TOKEN as a bearer token.');
      const { contentType, text } = await scrapeMetrics(services);
      return reply.type(contentType).send(text);
    },
  }) satisfies Partial<Handlers>;

function isWithWorker({ deliveries }: PostView): boolean {
  return deliveries.some(
    ({ state, nextAttemptAt }) => ['sending', 'processing'].includes(state) && nextAttemptAt === null,
  );
}

function describe({ posted, platforms, deliveries, status, scheduledTime }: PostView): string {
  if (posted) return `Posted to: ${platforms.join(', ')}.`;
  if (status === 'reminded') return 'It is ready to share to WhatsApp Status.';
  const problem = deliveries.find((delivery) => delivery.problem)?.problem;
  return problem ?? (status === 'scheduled' ? `Not due until ${scheduledTime}.` : `The post is ${status}.`);
}
