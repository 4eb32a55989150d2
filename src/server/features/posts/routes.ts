import type { PostView } from '../../../contract/posts.ts';
import { done, type Caller, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { cancelPost, resolveUnconfirmed, schedulePost } from './change-schedule.ts';
import { readPostTime } from './post-time.ts';
import { getPostView, listPosts } from './post-views.ts';
import { savePost } from './save-post.ts';

export function postHandlers(services: Services) {
  const { db, clock } = services;
  const changed = async ({ workspace }: Caller, postId: string, message: string) => ({
    ...done(message),
    post: await getPostView(db, workspace.id, postId),
  });

  return {
    async 'POST /api/save-post'({ caller, body }) {
      const post = await getPostView(
        db,
        caller.workspace.id,
        await savePost(services, caller.workspace, body),
      );
      return { ...done(describeScheduled(post)), post };
    },

    'GET /api/posts/scheduled': ({ caller, query }) => listPosts(db, caller.workspace.id, query),

    async 'POST /api/posts/:id/schedule'({ caller, params, body }) {
      const time = body.scheduledTime
        ? readPostTime(body.scheduledTime, caller.workspace.timeZone, clock())
        : clock();
      await schedulePost(services, caller.workspace.id, params.id, time);
      const post = await getPostView(db, caller.workspace.id, params.id);
      return { ...done(describeScheduled(post)), post };
    },

    async 'POST /api/posts/:id/cancel'({ caller, params }) {
      await cancelPost(services, caller.workspace.id, params.id);
      return changed(caller, params.id, 'Post cancelled.');
    },

    async 'POST /api/deliveries/:id/resolve'({ caller, params, body }) {
      const isThere = body.verdict === 'it-is-there';
      const postId = await resolveUnconfirmed(services, caller.workspace.id, params.id, isThere);
      return changed(caller, postId, isThere ? 'Marked as posted.' : 'Sending it again.');
    },
  } satisfies Partial<Handlers>;
}

function describeScheduled({ status, platforms }: PostView): string {
  if (status === 'draft') return `Kept as a draft. Connect ${platforms.join(', ')} to schedule it.`;
  return status === 'held' ? 'Saved, but held until its account is connected again.' : 'Post scheduled.';
}
