import { id as uuid } from '../../../contract/fields.ts';
import type { PostView } from '../../../contract/posts.ts';
import { HOLD_REASONS, holdReasons } from '../../../domain/posts/delivery.ts';
import type { Db } from '../../infra/db/database.ts';
import { done, type Caller, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { changeMany } from './change-many.ts';
import { cancelPost, schedulePost } from './change-schedule.ts';
import { duplicatePost } from './duplicate-post.ts';
import { editPost } from './edit-post.ts';
import { redrawPostersOf } from './facts/redraw-posters.ts';
import { mendPost, sendAnyway, viewStale } from './facts/settle-stale.ts';
import { setPaused } from './holds.ts';
import { mendThread } from './mend-thread.ts';
import { readPostTime } from './post-time.ts';
import { getPostView, listPosts } from './post-views.ts';
import { resolveUnconfirmed } from './resolve-unconfirmed.ts';
import { savedWithKey, savePost, type Origin } from './save-post.ts';
import { isPaused } from './standing.ts';

/** Generation comes after posts in the order of features, so this is passed in. */
type FindOrigin = (db: Db, caller: Caller, generatedId: string) => Promise<Origin | undefined>;

export function postHandlers(services: Services, originOf: FindOrigin) {
  const { db, clock } = services;
  const timeOrNow = ({ workspace }: Caller, time: string | undefined) =>
    time ? readPostTime(time, workspace.timeZone, clock()) : clock();
  /** With its posters redrawn, since an edit may begin from it. One that fails stays noted, and keeps the post back. */
  async function freshView({ workspace }: Caller, postId: string) {
    await redrawPostersOf(services, workspace.id, postId).catch((error: unknown) =>
      services.log.error({ err: error }, 'A poster could not be redrawn'),
    );
    return getPostView(db, workspace.id, postId);
  }
  function describeScheduled(post: PostView): string {
    const timed = new Date(post.scheduledTime) > clock() ? 'Post scheduled.' : 'Posting it now.';
    const isDraft = post.deliveries.some(({ state }) => state === 'draft');
    return whyDraft(post) ?? whyHeld(post) ?? (isDraft ? 'Draft saved.' : timed);
  }
  async function changed(caller: Caller, postId: string, describe: (post: PostView) => string) {
    const post = await freshView(caller, postId);
    const cautions = new Set(post.deliveries.flatMap(({ editable, warning }) => (editable && warning) || []));
    return { ...done([describe(post), ...cautions].join(' ')), post };
  }

  return {
    async 'POST /api/save-post'({ caller, body }) {
      const generatedId = uuid.safeParse(body.id).data;
      const origin = generatedId ? await originOf(db, caller, generatedId) : undefined;
      const [earlier] = await savedWithKey(db, caller.workspace.id, body.idempotencyKey);
      const id = earlier?.id ?? (await savePost(services, caller, body, origin));
      return { ...(await changed(caller, id, describeScheduled)), repeated: earlier !== undefined };
    },

    'GET /api/posts/scheduled': ({ caller, query }) => listPosts(db, caller.workspace.id, query),

    'GET /api/posts/:id': ({ caller, params }) => freshView(caller, params.id),

    'GET /api/posts/:id/stale': ({ caller, params }) => viewStale(services, caller.workspace, params.id),

    async 'POST /api/posts/:id/mend'({ caller, params }) {
      await mendPost(services, caller, params.id);
      return changed(caller, params.id, (post) => whyHeld(post) ?? 'Post mended.');
    },

    async 'POST /api/posts/:id/send-anyway'({ caller, params }) {
      await sendAnyway(services, caller, params.id);
      return changed(caller, params.id, (post) => whyHeld(post) ?? 'It will go out as it is.');
    },

    async 'PUT /api/posts/:id'({ caller, params, body }) {
      await editPost(services, caller, params.id, body);
      return changed(caller, params.id, (post) =>
        body.scheduledTime
          ? describeScheduled(post)
          : (whyDraft(post) ?? whyStale(post) ?? whyUnapproved(post) ?? 'Changes saved.'),
      );
    },

    async 'POST /api/posts/:id/schedule'({ caller, params, body }) {
      await schedulePost(services, caller, params.id, timeOrNow(caller, body.scheduledTime));
      return changed(caller, params.id, describeScheduled);
    },

    async 'POST /api/posts/:id/retry'({ caller, params }) {
      await schedulePost(services, caller, params.id, clock(), 'failed');
      return changed(caller, params.id, (post) => whyHeld(post) ?? 'Trying it again.');
    },

    async 'POST /api/posts/:id/cancel'({ caller, params }) {
      await cancelPost(services, caller, params.id);
      return changed(caller, params.id, () => 'Post cancelled.');
    },

    'POST /api/posts/:id/duplicate': async ({ caller, params }) =>
      changed(caller, await duplicatePost(services, caller, params.id), () => 'Copied as a draft.'),

    'POST /api/posts/bulk': async ({ caller, body }) => ({
      success: true,
      ...(await changeMany(services, caller, body, timeOrNow(caller, body.scheduledTime))),
    }),

    'GET /api/posts/pause': async ({ caller }) => ({ paused: await isPaused(db, caller.workspace.id) }),

    async 'PUT /api/posts/pause'({ caller, body: { paused } }) {
      await setPaused(services, caller.workspace.id, paused);
      return { ...done(paused ? 'All posting is paused.' : 'Posting has resumed.'), paused };
    },

    async 'POST /api/deliveries/:id/resolve'({ caller, params, body }) {
      const isThere = body.verdict === 'it-is-there';
      const postId = await resolveUnconfirmed(services, caller.workspace.id, params.id, isThere);
      return changed(
        caller,
        postId,
        (post) => whyHeld(post) ?? (isThere ? 'Marked as posted.' : 'Sending it again.'),
      );
    },

    async 'POST /api/deliveries/:id/thread'({ caller, params, body }) {
      const postId = await mendThread(services, caller, params.id, body);
      return changed(
        caller,
        postId,
        (post) => whyHeld(post) ?? (post.posted ? 'The thread ends there.' : 'Sending the rest.'),
      );
    },
  } satisfies Partial<Handlers>;
}

function whyDraft({ deliveries, platforms }: PostView): string | undefined {
  const draft = deliveries.find(({ state }) => state === 'draft');
  const reasons = [
    draft?.channelId === null && `Connect ${platforms.join(', ')} to schedule it.`,
    draft?.problem,
  ].filter(Boolean);
  return reasons.length > 0 ? `Kept as a draft. ${reasons.join(' ')}` : undefined;
}

function whyUnapproved({ deliveries }: PostView): string | undefined {
  const waits = deliveries.some(({ holds }) => holds.includes('approval'));
  return waits ? `Changes saved. ${HOLD_REASONS.approval}` : undefined;
}

const whyStale = (post: PostView) =>
  post.deliveries.some(({ holds }) => holds.includes('stale')) ? whyHeld(post) : undefined;

function whyHeld({ deliveries }: PostView): string | undefined {
  const reasons = [...new Set(deliveries.flatMap(holdReasons))];
  return reasons.length > 0 ? `Saved, but held. ${reasons.join(' ')}` : undefined;
}
