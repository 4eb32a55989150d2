import { id as uuid } from '../../../contract/fields.ts';
import type { PostView } from '../../../contract/posts.ts';
import { HOLD_REASONS, holdReasons } from '../../../domain/posts/delivery.ts';
import type { Db } from '../../infra/db/database.ts';
import type { UserActor } from '../access/actor.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { changeMany } from './change-many.ts';
import { cancelPost, schedulePost } from './change-schedule.ts';
import { isPaused } from './decide-holds.ts';
import { duplicatePost } from './duplicate-post.ts';
import { editPost } from './edit-post.ts';
import { redrawPostersOf } from './facts/redraw-posters.ts';
import { mendPost, sendAnyway, viewStale } from './facts/settle-stale.ts';
import { mendThread } from './mend-thread.ts';
import { setPaused } from './pause.ts';
import { readPostTime } from './post-time.ts';
import { getPostView, listPosts } from './post-views.ts';
import { resolveUnconfirmed } from './resolve-unconfirmed.ts';
import { savedWithKey, savePost, type Origin } from './save-post.ts';

/** Generation comes after posts in the order of features, so this is passed in. */
type FindOrigin = (db: Db, actor: UserActor, generatedId: string) => Promise<Origin | undefined>;

export function postHandlers(services: Services, originOf: FindOrigin) {
  const { db, clock } = services;
  const timeOrNow = ({ workspace }: UserActor, time: string | undefined) =>
    time ? readPostTime(time, workspace.timeZone, clock()) : clock();
  /** With its posters redrawn, since an edit may begin from it. One that fails stays noted, and keeps the post back. */
  async function freshView({ workspace }: UserActor, postId: string) {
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
  async function changed(actor: UserActor, postId: string, describe: (post: PostView) => string) {
    const post = await freshView(actor, postId);
    const cautions = new Set(post.deliveries.flatMap(({ editable, warning }) => (editable && warning) || []));
    return { ...done([describe(post), ...cautions].join(' ')), post };
  }

  return {
    async 'POST /api/save-post'({ actor, body }) {
      const generatedId = uuid.safeParse(body.id).data;
      const origin = generatedId ? await originOf(db, actor, generatedId) : undefined;
      const [earlier] = await savedWithKey(db, actor.workspace.id, body.idempotencyKey);
      const id = earlier?.id ?? (await savePost(services, actor, body, origin));
      return { ...(await changed(actor, id, describeScheduled)), repeated: earlier !== undefined };
    },

    'GET /api/posts/scheduled': ({ actor, query }) => listPosts(db, actor.workspace.id, query),

    'GET /api/posts/:id': ({ actor, params }) => freshView(actor, params.id),

    'GET /api/posts/:id/stale': ({ actor, params }) => viewStale(services, actor.workspace, params.id),

    async 'POST /api/posts/:id/mend'({ actor, params }) {
      await mendPost(services, actor, params.id);
      return changed(actor, params.id, (post) => whyHeld(post) ?? 'Post mended.');
    },

    async 'POST /api/posts/:id/send-anyway'({ actor, params }) {
      await sendAnyway(services, actor, params.id);
      return changed(actor, params.id, (post) => whyHeld(post) ?? 'It will go out as it is.');
    },

    async 'PUT /api/posts/:id'({ actor, params, body }) {
      await editPost(services, actor, params.id, body);
      return changed(actor, params.id, (post) =>
        body.scheduledTime
          ? describeScheduled(post)
          : (whyDraft(post) ?? whyStale(post) ?? whyUnapproved(post) ?? 'Changes saved.'),
      );
    },

    async 'POST /api/posts/:id/schedule'({ actor, params, body }) {
      await schedulePost(services, actor, params.id, timeOrNow(actor, body.scheduledTime));
      return changed(actor, params.id, describeScheduled);
    },

    async 'POST /api/posts/:id/retry'({ actor, params }) {
      await schedulePost(services, actor, params.id, clock(), 'failed');
      return changed(actor, params.id, (post) => whyHeld(post) ?? 'Trying it again.');
    },

    async 'POST /api/posts/:id/cancel'({ actor, params }) {
      await cancelPost(services, actor, params.id);
      return changed(actor, params.id, () => 'Post cancelled.');
    },

    'POST /api/posts/:id/duplicate': async ({ actor, params }) =>
      changed(actor, await duplicatePost(services, actor, params.id), () => 'Copied as a draft.'),

    'POST /api/posts/bulk': async ({ actor, body }) => ({
      success: true,
      ...(await changeMany(services, actor, body, timeOrNow(actor, body.scheduledTime))),
    }),

    'GET /api/posts/pause': async ({ actor }) => ({ paused: await isPaused(db, actor.workspace.id) }),

    async 'PUT /api/posts/pause'({ actor, body: { paused } }) {
      await setPaused(services, actor.workspace.id, paused);
      return { ...done(paused ? 'All posting is paused.' : 'Posting has resumed.'), paused };
    },

    async 'POST /api/deliveries/:id/resolve'({ actor, params, body }) {
      const isThere = body.verdict === 'it-is-there';
      const postId = await resolveUnconfirmed(services, actor.workspace.id, params.id, isThere);
      return changed(
        actor,
        postId,
        (post) => whyHeld(post) ?? (isThere ? 'Marked as posted.' : 'Sending it again.'),
      );
    },

    async 'POST /api/deliveries/:id/thread'({ actor, params, body }) {
      const postId = await mendThread(services, actor, params.id, body);
      return changed(
        actor,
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
