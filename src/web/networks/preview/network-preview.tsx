import type { ComponentType } from 'react';
import { NETWORK_NAMES, type Outlet } from '../../../domain/networks/network.ts';
import { byFolder } from '../by-folder.ts';
import type { PreviewPost } from './preview-post.ts';

const PREVIEWS = byFolder(
  import.meta.glob<ComponentType<PreviewPost>>('../*/preview.tsx', {
    eager: true,
    import: 'Preview',
  }),
);

/** A post as its network's phone app lays it out. It needs no package but React, and calls no API. */
export function NetworkPreview({ network, ...post }: PreviewPost & { network: Outlet }) {
  const Preview = PREVIEWS[network];
  return (
    <article
      aria-label={`Preview on ${NETWORK_NAMES[network].short}`}
      className="card mx-auto w-full max-w-md overflow-hidden font-[system-ui] text-sm leading-snug"
    >
      {Preview && <Preview {...post} />}
    </article>
  );
}
