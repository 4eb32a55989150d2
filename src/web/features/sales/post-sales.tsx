import type { PostView } from '../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { hasGoneOut } from '../../shared/post-again/post-again.tsx';
import { SoldOne } from '../../shared/sales/sold-one.tsx';
import { SandboxBadge } from '../../ui/card.tsx';
import { Totals } from './totals.tsx';

/** What a post has brought, among the buttons of its details. */
export default function PostSales({ post, onRecorded }: { post: PostView; onRecorded: () => void }) {
  const isOut = hasGoneOut(post);
  const figures = useApi('GET /api/posts/:id/sales', { params: { id: post.id } }, { enabled: isOut }).data;
  const shop = useApi('GET /api/shop', undefined, { enabled: isOut }).data;
  const awaitsLink = post.deliveries.some(
    ({ editable, options, orderLine }) => editable && options.orderLink && !orderLine,
  );
  return (
    <>
      {isOut && <SoldOne postId={post.id} onRecorded={onRecorded} />}
      {awaitsLink && <p className="col-span-2 text-sm text-muted">Its order link is added as it goes out.</p>}
      {figures && figures.links.length + figures.sales > 0 && (
        <section
          aria-label="Taps and sales"
          className="col-span-2 mt-2 space-y-3 rounded-xl bg-sunken p-3 text-sm"
        >
          <Totals {...figures} />
          <ul className="space-y-1.5 empty:hidden">
            {figures.links.map(
              ({ id, network, reference, taps }) =>
                network && (
                  <li key={id} className="flex items-center gap-2">
                    <NetworkIcon network={network} size="small" />
                    <span className="flex-1">
                      <span className="sr-only">{NETWORK_NAMES[network].short}: </span>
                      Reference <b>{reference}</b>
                    </span>
                    {taps === 0 && shop?.countsTaps === false ? 'Taps not counted' : countOf(taps, 'tap')}
                  </li>
                ),
            )}
          </ul>
          <p className="flex flex-wrap items-center justify-between gap-2 text-xs text-muted">
            Sales are as you recorded them.
            {figures.sandbox && <SandboxBadge />}
          </p>
        </section>
      )}
    </>
  );
}
