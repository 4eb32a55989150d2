import type { MediaItem } from '../../../contract/media.ts';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import type { Content, Draft } from './draft.ts';

export const idsOf = (items: MediaItem[]) => items.map(({ id }) => id);

/** Files count by their ids, since their alt text is the gallery's and no part of an edit. */
export const isSame = (one: unknown, other: unknown): boolean => plain(one) === plain(other);

const plain = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) => (isRecord(part) && 'thumbnailUrl' in part ? part.id : part));

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether the saved post has this text and media for these accounts, and no other unsent account. */
export function matchesContent(post: PostView, { text, media, variants }: Content): boolean {
  if (!variants) return post.postText === text;
  const isFor = (variant: (typeof variants)[number], { channelId, network }: DeliveryView) =>
    (channelId ?? network) === ('network' in variant ? variant.network : variant.channelId);
  const isChosen = (delivery: DeliveryView) => variants.some((variant) => isFor(variant, delivery));
  if (post.deliveries.some((delivery) => delivery.editable && !isChosen(delivery))) return false;
  return variants.every((variant) =>
    post.deliveries.some(
      (delivery) =>
        isFor(variant, delivery) &&
        (delivery.text ?? post.postText) === (variant.text ?? text) &&
        String(idsOf(delivery.media ?? post.media)) === String(variant.media ?? media),
    ),
  );
}

/** Whether all that has happened to the post since this edit began is one of its own earlier saves. */
export const isOwnSave = (post: PostView, { version, tried = [] }: Pick<Draft, 'version' | 'tried'>) =>
  post.version - 1 === version && tried.some((content) => matchesContent(post, content));

/** Whether saving this would take back something that has happened to the post since `base`. */
export function wouldUndo({ scheduledTime, draft }: Content, base: PostView, post: PostView): boolean {
  const overwritten = ({ postText, media, productIds, deliveries }: PostView) => [
    [postText, media, productIds],
    deliveries.map((one) => [one.channelId, one.editable, one.text, one.media, one.options]),
    (scheduledTime ?? draft) && deliveries.map((one) => [one.state, one.scheduledTime]),
  ];
  return !isSame(overwritten(base), overwritten(post));
}
