import type { PostView } from '../../../contract/posts.ts';
import { AppError, notFound } from '../../infra/errors.ts';
import { sameToken } from '../../infra/tokens.ts';
import { done, type Handlers } from '../handlers.ts';
import { getPostView } from '../posts/post-views.ts';
import type { Services } from '../services.ts';
import { publishIfDue } from './publish-if-due.ts';
import { scrapeMetrics } from './scrape.ts';
import { sendComment } from './send-comment.ts';

export const publishingHandlers = (services: Services) =>
  ({
    async 'POST /api/posts/execute/:id'({ actor, params }) {
      const post = await publishIfDue(services, actor, params.id);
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

function describe({ posted, platforms, deliveries, status, scheduledTime }: PostView): string {
  if (posted) return `Posted to: ${platforms.join(', ')}.`;
  if (status === 'reminded') return 'It is ready to share to WhatsApp Status.';
  const problem = deliveries.find((delivery) => delivery.problem)?.problem;
  return problem ?? (status === 'scheduled' ? `Not due until ${scheduledTime}.` : `The post is ${status}.`);
}
