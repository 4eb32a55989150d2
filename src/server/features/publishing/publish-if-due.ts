import { setTimeout as delay } from 'node:timers/promises';
import type { PostView } from '../../../contract/posts.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { getPostView } from '../posts/post-views.ts';
import type { Services } from '../services.ts';
import { deliver } from './deliver.ts';
import { flushMetrics } from './metrics.ts';

const WAIT_STEP = 200;
const MAX_WAITS = 25;

/** Sends whatever of a post is due, without waiting for the worker, and returns the post as it then is. */
export async function publishIfDue(services: Services, actor: Actor, postId: string): Promise<PostView> {
  requireScope(actor, 'publish', 'Publishing a post');
  const read = () => getPostView(services.db, actor.workspace.id, postId);
  await Promise.all((await read()).deliveries.map(({ id }) => deliver(services, id)));

  await flushMetrics(services);

  // The worker may have got there first; its result is this call's too.
  let post = await read();
  for (let waits = 0; waits < MAX_WAITS && isWithWorker(post); waits += 1) {
    await delay(WAIT_STEP);
    post = await read();
  }
  return post;
}

function isWithWorker({ deliveries }: PostView): boolean {
  return deliveries.some(
    ({ state, nextAttemptAt }) => ['sending', 'processing'].includes(state) && nextAttemptAt === null,
  );
}
