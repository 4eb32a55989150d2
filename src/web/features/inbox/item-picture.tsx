import { AtSign, Mail, MessageCircle } from 'lucide-react';
import { useState } from 'react';
import type { InboxItem } from '../../../contract/inbox.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';

const ICONS = { comment: MessageCircle, mention: AtSign, message: Mail };

/** The post's picture, or a sign of the item's kind, with its network in the corner. */
export function ItemPicture({ item: { post, kind, network } }: { item: InboxItem }) {
  const [isBroken, setBroken] = useState(false);
  const Icon = ICONS[kind];
  return (
    <span className="relative grid size-12 shrink-0 place-items-center rounded-xl bg-sunken text-muted">
      {post?.thumbnailUrl && !isBroken ? (
        <img
          src={post.thumbnailUrl}
          alt=""
          loading="lazy"
          onError={() => setBroken(true)}
          className="size-12 rounded-xl object-cover"
        />
      ) : (
        <Icon size={20} />
      )}
      <span className="absolute -right-1.5 -bottom-1.5 flex scale-85 rounded-md ring-2 ring-surface">
        <NetworkIcon network={network} size="small" />
      </span>
    </span>
  );
}
