import { isBilled, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { orderLineKind } from '../../../domain/sales/order-line.ts';
import { mediaFacts } from '../../networks/media-facts.ts';
import { OrderLinkChoice } from '../../shared/sales/order-link-choice.tsx';
import { CheckField } from '../../ui/fields.tsx';
import type { Draft } from './draft.ts';
import { withOwn, type Outgoing } from './outgoing.ts';
import type { Change } from './use-draft.ts';

interface Props {
  draft: Draft;
  outgoing: Outgoing[];
  change: Change;
}

export default function OrderLink({ draft, outgoing, change }: Props) {
  const unlinked = outgoing.filter(
    ({ account, media, options }) =>
      orderLineKind(account.network, { media: media.map(mediaFacts), options }) === 'bio',
  );
  // Leaving it off one account is offered where a link costs money, and wherever it has been left off.
  const optional = outgoing.filter(
    ({ account, options }) => !options.orderLink || (isBilled(account.network) && outgoing.length > 1),
  );
  return (
    <div className="border-t border-line px-4 py-1">
      <OrderLinkChoice
        checked={draft.orderLink === true}
        onChange={(orderLink) => change((now) => ({ orderLink, own: withoutOwnChoices(now) }))}
        networks={outgoing.map(({ account }) => account.network)}
        unlinked={unlinked.map(({ account }) => account.network)}
      >
        {optional.map(({ account, own, options }) => (
          <div key={account.key} className="text-ink">
            <CheckField
              checked={!options.orderLink}
              onChange={({ target }) =>
                change((now) =>
                  withOwn(now, account, { options: { ...own.options, orderLink: !target.checked } }),
                )
              }
            >
              Leave it off {NETWORK_NAMES[account.network].short} ({account.name})
            </CheckField>
          </div>
        ))}
      </OrderLinkChoice>
    </div>
  );
}

function withoutOwnChoices({ own }: Draft): Draft['own'] {
  return Object.fromEntries(
    Object.entries(own).map(
      ([
        key,
        {
          options: { orderLink: _orderLink, ...options },
          ...rest
        },
      ]) => [key, { ...rest, options }],
    ),
  );
}
