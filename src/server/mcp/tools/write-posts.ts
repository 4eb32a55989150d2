import { z } from 'zod';
import type { Sent } from '../../../contract/index.ts';
import type { PostView } from '../../../contract/posts.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import { anId, writingTool, type ToolContext } from '../tool.ts';
import { newPostFields, postFields, postSummary, toPostSummary } from './post-fields.ts';

const changed = { message: z.string(), post: postSummary };
const postId = anId('From list_posts or save_post.');

const told = ({ message, post }: { message: string; post: PostView }, context: ToolContext) => ({
  message,
  post: toPostSummary(post, context),
});

const savePost = writingTool(
  {
    name: 'save_post',
    title: 'Save or schedule a post',
    description:
      'Saves one post for one or more accounts. By default it is a draft, which keeps its scheduledTime but goes nowhere until it is scheduled, and whose problems are noted instead of refused. With draft: false it is published at scheduledTime with no further step, which needs the "publish" scope.',
    scope: 'draft',
    input: { ...newPostFields, draft: z.boolean().default(true) },
    output: changed,
    async run(post, context) {
      if (!post.draft && !post.scheduledTime)
        throw badInput('no_time', 'Give a scheduledTime, such as one from list_free_slots, or "now".');
      const body = { ...post, idempotencyKey: context.fingerprint };
      return told(await context.call('POST /api/save-post', { body }), context);
    },
  },
  { destructive: false, openWorld: true },
);

const changes = z.object({ ...postFields, draft: z.boolean() }).partial();

const editPost = writingTool(
  {
    name: 'edit_post',
    title: 'Edit, move or schedule a post',
    description:
      'Changes a post that has not gone out. What you leave out stays as it is, including an account\'s own text: to change those, give variants, which replaces them all. A draft stays a draft unless you send draft: false, which schedules it. draft: true turns a scheduled post back into a draft. Anything but changing a draft needs the "publish" scope.',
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
    output: changed,
    async run({ postId: id, version, ...edit }, context) {
      const post = await context.call('GET /api/posts/:id', { params: { id } });
      const body = { version, ...layOver(post, edit), ...timingOf(post, edit) };
      return told(await context.call('PUT /api/posts/:id', { params: { id }, body }), context);
    },
  },
  { destructive: true, openWorld: true },
);

type Edit = z.output<typeof changes>;

/** The route replaces a post's whole content, so what the edit leaves out is taken from the post. */
function layOver(post: PostView, edit: Edit): Omit<Sent<'PUT /api/posts/:id', 'body'>, 'version'> {
  const { channelIds, variants, options, productIds } = edit;
  const open = post.deliveries.filter(({ editable }) => editable);
  const kept = channelIds
    ? open.filter(({ channelId }) => channelId && channelIds.includes(channelId))
    : open;
  const own = kept.map(({ channelId, network, text, media, options: before }) => ({
    ...(channelId ? { channelId } : { network }),
    ...(variants
      ? variants.find((variant) => variant.channelId === channelId)
      : { text: text ?? undefined, media: media ? idsOf(media) : undefined }),
    options: { ...before, ...options },
  }));
  const added = variants?.filter(({ channelId }) => !kept.some((one) => one.channelId === channelId)) ?? [];
  return {
    channelIds,
    productIds,
    options,
    text: edit.text ?? post.postText,
    media: edit.media ?? idsOf(post.media),
    variants: [...own, ...added],
  };
}

/** The route schedules whatever is given a time, so a draft that is only moved must say that it stays one. */
function timingOf({ deliveries, scheduledTime: before }: PostView, { draft, scheduledTime }: Edit) {
  if (draft === false) return { scheduledTime: scheduledTime ?? before };
  const open = deliveries.filter(({ editable }) => editable);
  if (draft || open.every(({ state }) => state === 'draft')) return { draft: true, scheduledTime };
  if (scheduledTime && !open.every(({ state }) => state === 'scheduled'))
    throw badInput(
      'say_draft',
      'This post is not simply waiting. With a new time, send draft: false to schedule it, or draft: true to keep it as a draft.',
    );
  return { scheduledTime };
}

const cancelPost = writingTool(
  {
    name: 'cancel_post',
    title: 'Cancel a post',
    description:
      'Stops a draft or a scheduled post from going out. It is kept as cancelled, and edit_post can bring it back. What is published stays published. Cancelling a scheduled post needs the "publish" scope.',
    scope: 'draft',
    input: { postId },
    output: changed,
    run: async ({ postId: id }, context) =>
      told(await context.call('POST /api/posts/:id/cancel', { params: { id } }), context),
  },
  { destructive: true, openWorld: false },
);

export const writePostTools = [savePost, editPost, cancelPost];
