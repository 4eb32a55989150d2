import type { ComponentType } from 'react';
import { NETWORK_NAMES, type Outlet } from '../../../domain/networks/network.ts';
import { FacebookPreview } from '../facebook/preview.tsx';
import { InstagramPreview } from '../instagram/preview.tsx';
import { TikTokPreview } from '../tiktok/preview.tsx';
import { WhatsAppPreview } from '../whatsapp/preview.tsx';
import { XPreview } from '../x/preview.tsx';
import { YouTubePreview } from '../youtube/preview.tsx';
import type { PreviewPost } from './preview-post.ts';

const PREVIEWS: Record<Outlet, ComponentType<PreviewPost>> = {
  facebook: FacebookPreview,
  instagram: InstagramPreview,
  x: XPreview,
  youtube: YouTubePreview,
  tiktok: TikTokPreview,
  whatsapp: WhatsAppPreview,
};

/** A post as its network's phone app lays it out. It needs no package but React, and calls no API. */
export function NetworkPreview({ network, ...post }: PreviewPost & { network: Outlet }) {
  const Preview = PREVIEWS[network];
  return (
    <article
      aria-label={`Preview on ${NETWORK_NAMES[network].short}`}
      className="card mx-auto w-full max-w-md overflow-hidden font-[system-ui] text-sm leading-snug"
    >
      <Preview {...post} />
    </article>
  );
}
