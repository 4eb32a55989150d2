import type { InboxItem } from '../../../contract/inbox.ts';
import { SoldOne } from '../../shared/sales/sold-one.tsx';

interface Props {
  item: InboxItem;
  /** The product that its answer is about. */
  productId: string | null | undefined;
  onRecorded?: (() => void) | undefined;
}

export function ItemSale({ item: { id, post, channelId }, productId, onRecorded }: Props) {
  return (
    <SoldOne
      inboxItemId={id}
      postId={post?.id ?? undefined}
      productId={productId ?? undefined}
      {...{ channelId, onRecorded }}
    />
  );
}
