import type { ShopView } from '../../../contract/shop.ts';
import { previewedText } from '../../../domain/sales/order-words.ts';
import { useApi } from '../../api/queries.ts';
import { mediaFacts } from '../../networks/media-facts.ts';
import { NetworkPreview } from '../../networks/preview/network-preview.tsx';
import { AccountTabs } from './account-tabs.tsx';
import type { Outgoing } from './outgoing.ts';

interface Props {
  outgoing: Outgoing[];
  shownKey: string | null;
  onShow: (key: string | null) => void;
}

export default function PreviewPane({ outgoing, shownKey, onShow }: Props) {
  const shown = outgoing.find(({ account }) => account.key === shownKey) ?? outgoing[0];
  const shop = useApi('GET /api/shop', undefined, { enabled: shown?.options.orderLink === true }).data;
  return (
    <section>
      <div className="mb-2 flex min-h-11 items-center justify-between gap-3">
        <h2 className="text-sm font-semibold">Preview</h2>
        {outgoing.length > 1 && (
          <AccountTabs verb="Preview" outgoing={outgoing} current={shown} onOpen={onShow} />
        )}
      </div>
      {shown ? (
        <NetworkPreview
          key={shown.account.key}
          network={shown.account.network}
          name={shown.account.name}
          handle={shown.account.handle}
          text={textOf(shown, shop)}
          media={shown.media}
          options={shown.options}
        />
      ) : (
        <p className="rounded-2xl border border-dashed border-edge/50 p-8 text-center text-sm text-muted">
          Choose an account to see how your post will look there.
        </p>
      )}
    </section>
  );
}

function textOf({ account, text, media, options }: Outgoing, shop: ShopView | undefined): string {
  return shop ? previewedText(account.network, { text, media: media.map(mediaFacts), options }, shop) : text;
}
