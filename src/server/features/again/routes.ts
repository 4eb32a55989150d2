import type { PostView } from '../../../contract/posts.ts';
import { holdReasons } from '../../../domain/posts/delivery.ts';
import { countOf } from '../../../domain/text/words.ts';
import { notFound } from '../../infra/errors.ts';
import { done, type Handlers } from '../handlers.ts';
import { getPostView } from '../posts/post-views.ts';
import type { Services } from '../services.ts';
import { postAgain } from './post-again.ts';
import { setRepeat, stopRepeat } from './set-repeat.ts';
import { viewRepeatOf, viewRepeats } from './views.ts';
import { scheduleWeek } from './week/schedule-week.ts';
import { setWeek } from './week/set-week.ts';
import { viewWeek } from './week/view-week.ts';

export function againHandlers(services: Services) {
  const { db } = services;
  return {
    async 'POST /api/posts/:id/again'({ actor, params }) {
      const { postIds, notes, repeated } = await postAgain(services, actor, params.id);
      const posts = await Promise.all(postIds.map((id) => getPostView(db, actor.workspace.id, id)));
      const holds = posts.flatMap(({ deliveries }) => deliveries.flatMap(holdReasons));
      return {
        ...done(describeAgain(posts, repeated)),
        posts,
        repeated,
        notes: [...new Set([...notes, ...holds])],
      };
    },

    'GET /api/repeats': ({ actor }) => viewRepeats(services, actor.workspace),

    'GET /api/posts/:id/repeat': async ({ actor, params }) => ({
      repeat: (await viewRepeatOf(services, actor.workspace, params.id)) ?? null,
    }),

    async 'PUT /api/posts/:id/repeat'({ actor, params, body }) {
      const { postId } = await setRepeat(services, actor, params.id, body);
      const repeat = await viewRepeatOf(services, actor.workspace, postId);
      if (!repeat) throw notFound('That repeat');
      return { ...done(body.kind === 'pool' ? 'It is in the evergreen pool.' : 'It will repeat.'), repeat };
    },

    async 'DELETE /api/posts/:id/repeat'({ actor, params }) {
      const cancelled = await stopRepeat(services, actor, params.id);
      return done(
        `It no longer repeats.${cancelled > 0 ? ` ${countOf(cancelled, 'waiting post')} cancelled.` : ''}`,
      );
    },

    'GET /api/week': ({ actor }) => viewWeek(services, actor.workspace),

    async 'PUT /api/week'({ actor, body }) {
      await setWeek(services, actor, body);
      const message = `Keep my week full is ${body.enabled ? 'on' : 'off'}.`;
      return { ...done(message), week: await viewWeek(services, actor.workspace) };
    },

    async 'POST /api/week/schedule'({ actor, body }) {
      const outcome = await scheduleWeek(services, actor, body.ids);
      return { ...done(`${countOf(outcome.scheduled, 'post')} scheduled.`), ...outcome };
    },
  } satisfies Partial<Handlers>;
}

function describeAgain(posts: PostView[], repeated: boolean): string {
  const isDraft = posts.every(({ status }) => status === 'draft');
  if (repeated)
    return isDraft ? 'A draft of it is already waiting.' : 'It is already waiting to go out again.';
  if (isDraft) return 'Kept as a draft, for you to read first.';
  return posts.some(({ status }) => status === 'held') ? 'Saved, but held.' : 'Scheduled again.';
}
