import { z } from 'zod';
import type { PostView } from '../../../contract/posts.ts';
import { FORMATS } from '../../../domain/networks/post-content.ts';
import { THREADS_REPLIERS } from '../../../domain/networks/threads/rules.ts';
import { TIKTOK_PRIVACY } from '../../../domain/networks/tiktok/rules.ts';
import { YOUTUBE_PRIVACY } from '../../../domain/networks/youtube/rules.ts';
import { deliveryStatus, holdReasons, type Hold } from '../../../domain/posts/delivery.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { anId, type ToolContext } from '../tool.ts';

const text = z
  .string()
  .describe('Published exactly as given, so include the hashtags and the call to action. No Markdown.');
const media = z
  .array(z.string())
  .describe('mediaIds from list_products, list_pictures, add_picture or draw_poster, in order.');
const privacy = z.enum(Object.keys({ ...TIKTOK_PRIVACY, ...YOUTUBE_PRIVACY }));

/** What a post is made of. The names are the API's, so that its refusals make sense here. */
export const postFields = {
  channelIds: z.array(anId('get_workspace')).describe('The accounts that it goes to.'),
  text,
  media,
  productIds: z
    .array(anId('list_products'))
    .describe('The products that it is about. It then follows their prices, and is held if one sells out.'),
  variants: z
    .array(
      z.strictObject({
        channelId: anId('channelIds'),
        text: z.string().optional(),
        media: z.array(z.string()).optional(),
        options: z.strictObject({ privacy }).optional(),
      }),
    )
    .describe(
      'Another text, other media or another privacy for some accounts, such as a shorter text for X.',
    ),
  options: z
    .strictObject({
      orderLink: z
        .boolean()
        .describe('Add a counted link under the text, which opens WhatsApp to order the product.'),
      firstComment: z.string().describe('Posted as the first comment, where the network has one.'),
      thread: z.array(z.string()).describe('The parts that follow the first, where the network has threads.'),
      format: z.enum(FORMATS).describe('Default: whichever suits the media.'),
      title: z.string().describe("A video's title."),
      link: z.string().describe('An address to show as a preview card, on a post without media.'),
      privacy: privacy.describe(
        "Who sees it. TikTok needs one of the values in capitals, and YouTube one of the others, so a post to both needs variants. It is the user's choice: ask, and never assume.",
      ),
      madeForKids: z.boolean().describe("YouTube needs it. It is the user's legal declaration: ask."),
      whoMayReply: z.enum(Object.keys(THREADS_REPLIERS)).describe('On Threads. Default: everyone.'),
    })
    .partial(),
  scheduledTime: z
    .string()
    .refine((time) => !/z$/i.test(time), "must be on the workspace's clocks, without a Z")
    .describe(`On the workspace's clocks, like 2027-01-05T13:00, or "now".`),
};

export const newPostFields = {
  ...z.object(postFields).partial().shape,
  text,
  platform: z
    .string()
    .optional()
    .describe('In place of channelIds, for a draft when no account is connected: Facebook, say.'),
};

const target = z.looseObject({
  channelId: z.string().nullable(),
  network: z.string(),
  status: z.string(),
  text: z.string().optional().describe("Only where it differs from the post's."),
  media: z.array(z.string()).optional(),
  options: z.looseObject({}).optional(),
  url: z.string().optional().describe('Where it was published.'),
  problem: z.string().optional().describe('Why it is held or has failed.'),
});

export const postSummary = z.looseObject({
  postId: z.string(),
  version: z.number(),
  status: z.string(),
  scheduledTime: z.string(),
  text: z.string(),
  media: z.array(z.string()),
  productIds: z.array(z.string()),
  accounts: z.array(target),
  problem: z.string().optional().describe('Why a draft cannot be scheduled yet.'),
});

const REMEDIES: Partial<Record<Hold, string>> = {
  stale:
    "A sold-out product's post resumes when it is back in stock. An old price or date must be replaced with edit_post wherever it stands: the text, variants, options.firstComment, options.thread and posters.",
  approval: 'A person approves it, in the Scheduler under Approvals or through a review link.',
};

export function toPostSummary(post: PostView, { local }: ToolContext, cut = (whole: string) => whole) {
  // Each of a draft's deliveries repeats the problems of all.
  const problem = post.deliveries.find(({ state }) => state === 'draft')?.problem;
  return {
    postId: post.id,
    version: post.version,
    status: post.status,
    scheduledTime: local(post.scheduledTime),
    text: cut(post.postText),
    media: idsOf(post.media),
    productIds: post.productIds,
    accounts: post.deliveries.map((delivery) => {
      const { channelId, network, options, url } = delivery;
      const reasons = new Set(
        [
          ...holdReasons(delivery),
          delivery.state !== 'draft' && delivery.problem,
          delivery.warning,
          ...delivery.holds.map((hold) => REMEDIES[hold]),
        ].filter(Boolean),
      );
      return {
        channelId,
        network,
        status: deliveryStatus(delivery),
        ...(delivery.text !== null && { text: cut(delivery.text) }),
        ...(delivery.media && { media: idsOf(delivery.media) }),
        ...(Object.keys(options).length > 0 && { options: { ...options } }),
        ...(url && { url }),
        ...(reasons.size > 0 && { problem: [...reasons].join(' ') }),
      };
    }),
    ...(problem && { problem }),
  };
}
