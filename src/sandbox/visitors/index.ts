import type { FastifyInstance } from 'fastify';
import { addComment, takesComments } from '../core/comments.ts';
import { addMessage } from '../core/messages.ts';
import { meetVisitor } from '../core/people.ts';
import type { Post } from '../core/posts.ts';
import { settingsOf } from '../core/settings.ts';
import { SECOND } from '../core/time.ts';
import type { World } from '../core/world.ts';
import { visitsTo, type Visit } from './script.ts';

type Expected = Visit & { postId: string };

const lastVisits = (world: World) => world.journal.table<number>('visits');

/**
 * Stores what visitors write by themselves, once its time has come. That is done before every request,
 * so ids rise with time whatever the clock does, and on a timer, so webhooks go out unasked.
 */
export function letVisitorsIn(app: FastifyInstance, world: World): void {
  let expected: Expected[] = [];
  let nextAt = Infinity;

  const expect = (post: Post) => {
    const last = lastVisits(world).get(post.id) ?? 0;
    for (const visit of visitsTo(post).filter(({ at }) => at > last)) {
      expected.push({ ...visit, postId: post.id });
      nextAt = Math.min(nextAt, visit.at);
    }
  };
  const admitDue = () => {
    const now = world.now();
    if (now < nextAt) return;
    const due = expected.filter(({ at }) => at <= now).toSorted((a, b) => a.at - b.at);
    expected = expected.filter(({ at }) => at > now);
    nextAt = expected.reduce((soonest, { at }) => Math.min(soonest, at), Infinity);
    for (const visit of due) admit(world, visit);
  };

  world.posts.oldestFirst().forEach(expect);
  world.events.on('post', expect);
  app.addHook('onRequest', async () => admitDue());
  const timer = setInterval(() => {
    try {
      admitDue();
    } catch (error) {
      app.log.error({ err: error }, 'The sandbox could not store a visit');
    }
  }, 5 * SECOND).unref();
  world.closing.addEventListener('abort', () => clearInterval(timer));
}

function admit(world: World, { postId, at, kind, name, text }: Expected): void {
  const post = world.posts.find(postId);
  if (!post) return;
  lastVisits(world).put(postId, at);
  if (settingsOf(world).visitorsOff || !takesComments(post)) return;
  const { account } = post;
  const visitor = meetVisitor(world, account, name);
  if (kind === 'comment') addComment(world, post, { author: visitor, text, writtenAt: at });
  else addMessage(world, { account, visitor, isOwn: false, text }, at);
}
