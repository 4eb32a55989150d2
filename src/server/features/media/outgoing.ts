import type { Network } from '../../../domain/networks/network.ts';
import type { PostContent } from '../../../domain/networks/post-content.ts';
import type { Sending } from '../../integrations/networks/client.ts';
import type { Services } from '../services.ts';
import type { Media } from './media.ts';
import { publicPath } from './public-links.ts';
import { renderForNetwork } from './renditions.ts';

/** A post's files as a network's client takes them. Nothing is read until the client asks. */
export function outgoingMedia(
  services: Services,
  { network, sandbox }: { network: Network; sandbox: boolean },
  post: Omit<PostContent, 'media'> & { media: Media[] },
): Pick<Sending, 'images' | 'video'> {
  const { config, storage } = services;
  const origin =
    sandbox && !config.SANDBOX_URL ? services.ownOrigin() : (config.PUBLIC_URL ?? services.ownOrigin());
  return {
    images: post.media.map((item) => ({
      altText: item.altText,
      read: () => renderForNetwork(storage, item, network),
      async publicUrl() {
        await renderForNetwork(storage, item, network);
        return `${origin}${publicPath(services, item, network)}`;
      },
    })),
  };
}
