import type { ReactNode } from 'react';
import type { ShopView } from '../../../contract/shop.ts';
import {
  isBilled,
  listNames,
  NETWORK_NAMES,
  pricesOf,
  type BilledNetwork,
  type Outlet,
} from '../../../domain/networks/network.ts';
import { useApi } from '../../api/queries.ts';
import { CheckField } from '../../ui/fields.tsx';
import { Link } from '../../ui/link.tsx';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Where the post goes. */
  networks: Outlet[];
  /** Those of them on which a link cannot be tapped. */
  unlinked: Outlet[];
  label?: string;
  /** More to choose once it is ticked. */
  children?: ReactNode;
}

export function OrderLinkChoice({
  checked,
  onChange,
  networks,
  unlinked,
  label = 'Add an order link',
  children,
}: Props) {
  const shop = useApi('GET /api/shop').data;
  const hasNowhere = shop?.opens === null;
  return (
    <div>
      <CheckField
        checked={checked}
        disabled={hasNowhere && !checked}
        onChange={({ target }) => onChange(target.checked)}
      >
        <b className="font-semibold">{label}</b>
      </CheckField>
      <div className="-mt-2 space-y-1.5 pb-2 pl-8 text-xs text-muted">
        {hasNowhere ? (
          <p>
            It needs your WhatsApp number, on the{' '}
            <Link to="/brand" className="link">
              Brand page
            </Link>
            .
          </p>
        ) : (
          <>
            <p>
              It opens {shop?.opens === 'website' ? 'your online shop' : 'WhatsApp'} with a reference, so you
              know which post sold.
              {checked &&
                shop?.countsTaps === false &&
                ' Taps are not counted, because this site has no public address.'}
            </p>
            {[...new Set(networks)].filter(isBilled).map((network) => (
              <p key={network} className={checked ? 'font-semibold text-warn' : undefined}>
                {costNote(network)}
              </p>
            ))}
            {checked && shop && unlinked.length > 0 && <BioNote shop={shop} unlinked={unlinked} />}
            {checked && children}
          </>
        )}
      </div>
    </div>
  );
}

function costNote(network: BilledNetwork): string {
  const { post, linkPost } = pricesOf(network);
  const name = NETWORK_NAMES[network].short;
  return `${name} charges about ${Math.round(linkPost / post)} times as much for a post with a link.`;
}

function BioNote({ shop, unlinked }: { shop: ShopView; unlinked: Outlet[] }) {
  const hasAddress = shop.published || shop.website !== '';
  return (
    <p>
      A link cannot be tapped on {listNames(unlinked, 'disjunction')}.{' '}
      {hasAddress
        ? 'There the post points to the link in your bio, so put your '
        : 'To have the post point to a link in your bio, publish your '}
      <Link to="/brand?show=shop" className="link">
        {hasAddress ? "shop's address" : 'shop page'}
      </Link>
      {hasAddress && ' in it'}.
    </p>
  );
}
