import type { MediaItem } from '../../../../contract/media.ts';
import type { PostView } from '../../../../contract/posts.ts';
import type { Outlet } from '../../../../domain/networks/network.ts';
import type { PostOptions } from '../../../../domain/networks/post-content.ts';
import type { Input } from '../../../api/client.ts';

/** One account of the post. Its text and media are null while the post's own apply. */
export interface Destination {
  channelId: string | null;
  network: Outlet;
  name: string | null;
  text: string | null;
  media: MediaItem[] | null;
  options: PostOptions;
}

export interface Edit {
  version: number;
  text: string;
  media: MediaItem[];
  destinations: Destination[];
}

export function beginEdit({ version, postText, media, deliveries }: PostView): Edit {
  const destinations = deliveries
    .filter(({ editable }) => editable)
    .map(({ channelId, network, channelName, text, media: own, options }) => ({
      channelId,
      network,
      name: channelName,
      text,
      media: own,
      options,
    }));
  const [only, ...others] = destinations;
  // With one account left there is nothing for it to differ from.
  return only && others.length === 0
    ? {
        version,
        text: only.text ?? postText,
        media: only.media ?? media,
        destinations: [{ ...only, text: null, media: null }],
      }
    : { version, text: postText, media, destinations };
}

/** A draft's placeholder gives way to the first real account, which takes its settings if it is on the same network. */
export function withAccount(
  destinations: Destination[],
  account: Pick<Destination, 'channelId' | 'network' | 'name'>,
): Destination[] {
  const placeholder = destinations.find(
    ({ channelId, network }) => channelId === null && network === account.network,
  );
  return [
    ...destinations.filter(({ channelId }) => channelId !== null),
    { text: null, media: null, options: {}, ...placeholder, ...account },
  ];
}

export function toRequest({ version, text, media, destinations }: Edit): Input<'PUT /api/posts/:id'>['body'] {
  const idsOf = (items: MediaItem[]) => items.map(({ id }) => id);
  const shared = { version, text, media: idsOf(media) };
  const placeholder = destinations.find(({ channelId }) => channelId === null);
  if (placeholder) return { ...shared, options: placeholder.options };
  const variants = destinations.map((one) => ({
    channelId: one.channelId ?? '',
    text: one.text ?? undefined,
    media: one.media ? idsOf(one.media) : undefined,
    options: one.options,
  }));
  return { ...shared, channelIds: variants.map(({ channelId }) => channelId), variants };
}
