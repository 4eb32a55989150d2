import { frameFor } from '../../../domain/networks/fit-image.ts';
import { formatOf, goesAsGif } from '../../../domain/networks/formats.ts';
import type { ImageRules } from '../../../domain/networks/network-rules.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import type { PostContent } from '../../../domain/networks/post-content.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { OutgoingFile, OutgoingImage, Sending } from '../../integrations/networks/publisher.ts';
import type { Services } from '../services.ts';
import { findCover, LOST_COVER } from './cover.ts';
import { issueTicket, withdrawTicket } from './link-tickets.ts';
import type { Media } from './media.ts';
import { outgoingVideo } from './outgoing-video.ts';
import { publicPath } from './public-links.ts';
import { renderImage } from './renditions.ts';

/** A post's files as a network's client takes them. Nothing is read until the client asks. */
export function outgoingMedia(
  services: Services,
  { network, sandbox, workspaceId }: { network: Outlet; sandbox: boolean; workspaceId: string },
  post: Omit<PostContent, 'media'> & { media: Media[] },
): Pick<Sending, 'images' | 'video' | 'files' | 'cover' | 'tickets'> {
  const { config, storage } = services;
  const rules = RULES[network];
  const origin =
    sandbox && !config.SANDBOX_URL ? services.ownOrigin() : (config.PUBLIC_URL ?? services.ownOrigin());

  function outgoingImage(item: Media): OutgoingImage {
    const { maxBytes } = formatOf(rules.formats, post)?.image ?? rules.image;
    const rendition = { ...frameFor(item, rules, post), fit: post.options?.fit ?? 'pad', maxBytes };
    return {
      altText: item.altText,
      size: { width: rendition.width, height: rendition.height },
      read: () => renderImage(storage, item, rendition),
      async publicUrl(ticket) {
        await renderImage(storage, item, rendition);
        return `${origin}${publicPath(services, item, rendition, ticket)}`;
      },
    };
  }

  async function coverUrl(id: string, image: ImageRules): Promise<string> {
    const item = await findCover(services.db, workspaceId, id);
    if (!item) throw new NetworkError('rejected', LOST_COVER);
    const frame = frameFor(item, { ...rules, formats: undefined, image }, { media: [item] });
    const rendition = { ...frame, fit: 'crop', maxBytes: image.maxBytes } as const;
    await renderImage(storage, item, rendition);
    return `${origin}${publicPath(services, item, rendition)}`;
  }

  const files = post.media.map((item): OutgoingFile => {
    if (item.kind === 'video')
      return { video: () => outgoingVideo(services, origin, item, rules.video?.(post)) };
    if (goesAsGif(rules, post.media)) return { video: () => outgoingVideo(services, origin, item) };
    return { image: outgoingImage(item) };
  });
  const video = files.find((file) => 'video' in file);
  const [coverId, coverRules] = [post.options?.coverId, formatOf(rules.formats, post)?.cover];
  const cover = coverId && coverRules ? () => coverUrl(coverId, coverRules) : undefined;
  const images = files.flatMap((file) => ('image' in file ? [file.image] : []));
  const tickets = {
    issue: () => issueTicket(services),
    withdraw: (ticket: string) => withdrawTicket(services.db, ticket),
  };
  return { files, cover, images, tickets, ...video };
}
