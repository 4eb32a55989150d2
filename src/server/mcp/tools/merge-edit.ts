import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import { postFields } from './post-fields.ts';

export const changes = z.object({ ...postFields, draft: z.boolean() }).partial();
type Edit = z.output<typeof changes>;

/** The route replaces a post's whole content, so what the edit leaves out is taken from the post. */
export function mergeEdit(post: PostView, edit: Edit, connected: { id: string; network: string }[]) {
  const { variants, options, productIds } = edit;
  const editable = post.deliveries.filter((delivery) => delivery.editable);
  // A draft that was written before its account was connected takes that account when it is scheduled.
  const open = editable.map((delivery) => {
    const account = edit.draft === false && connected.find(({ network }) => network === delivery.network);
    return { ...delivery, channelId: delivery.channelId ?? (account ? account.id : null) };
  });
  const gainsAccount = open.some(({ channelId }, at) => channelId !== editable[at]?.channelId);
  const channelIds =
    edit.channelIds ?? (gainsAccount ? open.flatMap(({ channelId }) => channelId ?? []) : undefined);
  const kept = open.filter(
    ({ channelId }) => !edit.channelIds || (channelId && edit.channelIds.includes(channelId)),
  );
  if (!variants) requireNoneHidden(kept, edit);

  const own = kept.map(({ channelId, network, text, media, options: before }) => {
    const variant = variants?.find((one) => one.channelId === channelId);
    return {
      ...(channelId ? { channelId } : { network }),
      ...(variants ? variant : { text: text ?? undefined, media: media ? idsOf(media) : undefined }),
      options: { ...before, ...options, ...variant?.options },
    };
  });
  const added = variants?.filter(({ channelId }) => !kept.some((one) => one.channelId === channelId)) ?? [];
  return {
    channelIds,
    productIds,
    options: { ...sharedOptions(open), ...options },
    text: edit.text ?? post.postText,
    media: edit.media ?? idsOf(post.media),
    variants: [...own, ...added],
  };
}

/** An account's own text would keep the old words, while the model took them for changed. */
function requireNoneHidden(kept: DeliveryView[], edit: Edit): void {
  for (const part of ['text', 'media'] as const) {
    const networks = kept.flatMap((delivery) => (delivery[part] === null ? [] : delivery.network));
    if (edit[part] !== undefined && networks.length > 0)
      throw badInput(
        'own_content',
        `The post has its own ${part} on ${networks.join(', ')}, which this edit would not reach. Send variants too, with what each such account should now have, or [] to use the post's everywhere.`,
      );
  }
}

/** What an account that is added starts with. */
function sharedOptions([first, ...rest]: DeliveryView[]): DeliveryView['options'] {
  const isShared = ([name, value]: [string, unknown]) =>
    rest.every(({ options }) => isDeepStrictEqual(options[name as keyof typeof options], value));
  return Object.fromEntries(Object.entries(first?.options ?? {}).filter(isShared));
}

/** The route schedules whatever is given a time, so a draft that is only moved must say that it stays one. */
export function timingOf({ deliveries, status }: PostView, { draft, scheduledTime }: Edit) {
  const open = deliveries.filter(({ editable }) => editable);
  if (draft === false) return { scheduledTime: scheduledTime ?? open[0]?.scheduledTime };
  if (draft || open.every(({ state }) => state === 'draft')) return { draft: true, scheduledTime };
  if (scheduledTime && !open.every(({ state }) => state === 'scheduled'))
    throw badInput(
      'say_draft',
      `This post's status is ${status}. With a new time, send draft: false to schedule it, or draft: true to keep it as a draft.`,
    );
  return { scheduledTime };
}
