import { Link2, Plus, X } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import type { ProductItem } from '../../../contract/products.ts';
import { shownPrice } from '../../../domain/brand/products.ts';
import { nameFinder } from '../../../domain/facts/mentions.ts';
import { locateOwnedPrices } from '../../../domain/facts/price-owners.ts';
import { amountsIn } from '../../../domain/facts/reprice.ts';
import { useApi } from '../../api/queries.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import type { EditMedia } from '../../shared/media/use-attach.ts';
import { Button } from '../../ui/button.tsx';
import type { Draft } from './draft.ts';
import { NewPrice } from './new-price.tsx';
import type { Change, DraftControls } from './use-draft.ts';

const MOST_SUGGESTED = 3;
const NONE: ProductItem[] = [];

interface Props {
  draft: Draft;
  text: string;
  change: Change;
  onText: (text: string) => void;
  onMedia: EditMedia;
  reprice: DraftControls['reprice'];
}

/** The products that the post is about, and those that its text names. */
export default function ProductNotes({ draft, text, change, onText, onMedia, reprice }: Props) {
  const { data } = useApi('GET /api/products', undefined, { staleTime: 30_000 });
  const products = data?.products ?? NONE;
  const typed = useDeferredValue(text);
  const findNames = useMemo(() => nameFinder(products), [products]);
  const ids = draft.productIds ?? [];
  const named = [...new Set(findNames(typed).map(({ id }) => id))].filter((id) => !ids.includes(id));
  const shown = [...ids, ...named.slice(0, MOST_SUGGESTED)];
  const subjects = products.filter(({ id }) => shown.includes(id));
  const prices = locateOwnedPrices(typed, subjects, products).filter(({ role }) => role === 'price');
  const sumsOf = (id: string) => prices.filter(({ owner }) => owner === id).map(({ amount }) => amount);
  if (!data || shown.length === 0) return null;

  const link = (id: string) =>
    change((now) => ({ productIds: [...new Set([...(now.productIds ?? []), id])] }));
  function insert({ id, name, price, photos: [photo] }: ProductItem) {
    link(id);
    if (price && sumsOf(id).length === 0) onText(`${text.trimEnd()}\n\n${name}: ${shownPrice(price)}`);
    if (photo) onMedia((media) => (media.some((item) => item.id === photo.id) ? media : [...media, photo]));
  }

  return (
    <ul aria-label="Products" className="divide-y divide-line rounded-xl border border-line text-sm">
      {shown.map((id) => {
        const product = subjects.find((one) => one.id === id);
        const { name = 'A deleted product', price = '', photos: [photo] = [], soldOut } = product ?? {};
        const [[listed], sums] = [amountsIn(price), sumsOf(id)];
        const isLinked = ids.includes(id);
        const adds = [price && sums.length === 0 && 'price', photo && 'photo'].filter(Boolean).join(' and ');
        const [other] = isLinked && listed !== undefined && !sums.includes(listed) ? sums : [];
        return (
          <li key={id} className="flex flex-wrap items-center gap-2 p-2">
            {photo && <Thumbnail item={photo} className="size-11 rounded-lg object-cover" />}
            <p className="min-w-0 flex-1 basis-36 pl-1 wrap-anywhere">
              <b>{name}</b> {shownPrice(price)}
              <span className={`block text-xs ${soldOut ? 'font-semibold text-warn' : 'text-muted'}`}>
                {soldOut
                  ? 'It is sold out, so a linked post is held.'
                  : isLinked
                    ? 'This post follows its price and stock.'
                    : 'Link it, and this post follows its price and stock.'}
              </span>
            </p>
            {isLinked ? (
              <Button
                variant="quiet"
                size="compact"
                aria-label={`Unlink ${name}`}
                onClick={() => change((now) => ({ productIds: now.productIds?.filter((one) => one !== id) }))}
              >
                <X />
              </Button>
            ) : (
              <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
                <Button size="compact" aria-label={`Link ${name}`} onClick={() => link(id)}>
                  <Link2 /> Link
                </Button>
                {product && adds && (
                  <Button size="compact" onClick={() => insert(product)}>
                    <Plus /> Add {adds}
                  </Button>
                )}
              </div>
            )}
            {product && other !== undefined && other > 0 && (
              <NewPrice product={product} amount={other} reprice={reprice} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
