import { z } from 'zod';
import type { PostView } from '../../../contract/posts.ts';
import { MAX_FREE_DAYS } from '../../../contract/slots.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { parseTime } from '../../../domain/time/wall-clock.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { anId, writingTool, type ToolContext } from '../tool.ts';
import { changes, mergeEdit, timingOf } from './merge-edit.ts';
import { newPostFields, postSummary, toPostSummary } from './post-fields.ts';

const saved = {
  message: z.string(),
  post: postSummary,
  cautions: z.array(z.string()).describe('Likely slips, which do not stop the post.'),
  link: z.string().describe('Where the user opens it.'),
};
const postId = anId('list_posts');

async function tellOfSaved({ message, post }: { message: string; post: PostView }, context: ToolContext) {
  return {
    message,
    post: toPostSummary(post, context),
    cautions: await cautionsOn(post, context),
    link: context.link(`/compose?post=${post.id}`),
  };
}

/** The post is saved by now, so a check that is refused, as it is without `read`, only leaves these out. */
async function cautionsOn({ id, postText, media, productIds, deliveries }: PostView, { call }: ToolContext) {
  const cautions = new Set<string>();
  for (const { channelId, network, text, options, scheduledTime, media: own } of deliveries.filter(
    (one) => one.editable,
  )) {
    const body = {
      ...(channelId ? { channelIds: [channelId] } : { platform: network }),
      text: text ?? postText,
      media: idsOf(own ?? media),
      options,
      productIds,
      scheduledTime,
      except: id,
    };
    const checked = await call('POST /api/posts/check', { body }).catch((error: unknown) => {
      if (!(error instanceof AppError)) throw error;
    });
    for (const caution of checked?.accounts[0]?.cautions ?? []) cautions.add(caution);
  }
  return [...cautions];
}

/** The API takes a time up to an hour ago to mean now. From a model, that is more likely a mistake. */
function requireAhead(time: string | undefined, { actor, services, local }: ToolContext): void {
  const [asked, now] = [parseTime(time ?? '', actor.workspace.timeZone), services.clock()];
  if (asked && local(asked) < local(now))
    throw badInput(
      'passed',
      `${local(asked)} has passed, since it is now ${local(now)}. Give a later scheduledTime, or "now" to post at once.`,
    );
}

/** A draft with no time would be overdue before the user had seen it. */
async function firstFreeSlot(channelIds: string[] = [], { call, actor, services, local }: ToolContext) {
  if (!actor.scopes.includes('read')) return undefined;
  const from = local(after(services.clock(), DAY)).slice(0, 10);
  const { slots } = await call('GET /api/slots/free', {
    query: { from, days: MAX_FREE_DAYS, channelIds: channelIds.join() },
  });
  return slots[0];
}

const savePost = writingTool(
  {
    name: 'save_post',
    title: 'Save or schedule a post',
    description:
      'Saves one post for one or more accounts. By default it is a draft, which keeps its scheduledTime (or takes the first free one from tomorrow) but goes nowhere until it is scheduled, and whose problems are noted instead of refused. With draft: false it is published at scheduledTime with no further step, which needs the "publish" scope.',
    scope: 'draft',
    input: { ...newPostFields, draft: z.boolean().default(true) },
    output: saved,
    async run(post, context) {
      if (!post.draft && !post.scheduledTime)
        throw badInput('no_time', 'Give a scheduledTime, such as one from list_free_slots, or "now".');
      requireAhead(post.scheduledTime, context);
      const scheduledTime = post.scheduledTime ?? (await firstFreeSlot(post.channelIds, context));
      const body = { ...post, scheduledTime, idempotencyKey: context.fingerprint };
      return tellOfSaved(await context.call('POST /api/save-post', { body }), context);
    },
  },
  { destructive: true, openWorld: true },
);

const editPost = writingTool(
  {
    name: 'edit_post',
    title: 'Edit, move or schedule a post',
    description:
      'Changes a post that has not gone out. What you leave out stays as it is. variants replaces all of the accounts\' own texts and media. A draft stays a draft unless you send draft: false, which schedules it. draft: true turns a scheduled post back into a draft. It also needs "read", and anything but changing a draft needs "publish".',
    scope: 'draft',
    input: {
      postId,
      version: z
        .int()
        .min(1)
        .max(1e9)
        .describe("The version that you read, so that nobody else's edit is overwritten."),
      ...changes.shape,
    },
    output: saved,
    async run({ postId: id, version, ...edit }, context) {
      const { call } = context;
      const post = await call('GET /api/posts/:id', { params: { id } });
      const { channels } = await call('GET /api/platforms');
      const body = { version, ...mergeEdit(post, edit, channels), ...timingOf(post, edit) };
      requireAhead(body.scheduledTime, context);
      return tellOfSaved(await call('PUT /api/posts/:id', { params: { id }, body }), context);
    },
  },
  { destructive: true, openWorld: true },
);

const scheduleDrafts = writingTool(
  {
    name: 'schedule_drafts',
    title: 'Schedule drafts',
    description:
      'Schedules these drafts, each at the time that it has. They are then published with no further step. One that has a problem, or whose time has passed, stays a draft.',
    scope: 'publish',
    input: { postIds: z.array(postId) },
    output: {
      scheduled: z.array(z.string()),
      refused: z.array(z.looseObject({ id: z.string(), message: z.string() })),
    },
    async run({ postIds }, { call }) {
      const { changed, refused } = await call('POST /api/posts/bulk', {
        body: { action: 'schedule-drafts', ids: postIds },
      });
      return { scheduled: changed, refused };
    },
  },
  { destructive: true, openWorld: true },
);

const cancelPost = writingTool(
  {
    name: 'cancel_post',
    title: 'Cancel a post',
    description:
      'Stops a draft or a scheduled post from going out. It is kept as cancelled, and edit_post can bring it back. What is published stays published, and only the user can delete that. Cancelling a scheduled post needs the "publish" scope.',
    scope: 'draft',
    input: { postId },
    output: { message: z.string(), post: postSummary },
    async run({ postId: id }, context) {
      const { message, post } = await context.call('POST /api/posts/:id/cancel', { params: { id } });
      return { message, post: toPostSummary(post, context) };
    },
  },
  { destructive: true, openWorld: false },
);

export const writePostTools = [savePost, editPost, scheduleDrafts, cancelPost];
