import { Package, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ProductItem } from '../../../contract/products.ts';
import { MAX_PRODUCTS, nameKey, PRODUCT_LENGTHS, shownPrice } from '../../../domain/brand/products.ts';
import { countOf } from '../../../domain/text/words.ts';
import { ChangeNotice } from '../../shared/fact-changes/change-notice.tsx';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { SoldOne } from '../../shared/sales/sold-one.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Empty } from '../../ui/states.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { FillGaps } from './fill-gaps.tsx';
import { ProductDialog, type Changes } from './product-dialog.tsx';
import { StockSwitch, type ProductOutcome } from './stock-switch.tsx';

// Fills whole rows of two or three.
const PAGE_SIZE = 24;
const SEARCH_FROM = 9;

/** The open dialog. Without an id it is for a new product. */
interface Editing {
  open?: { id?: string; changes: Changes };
}

export function ProductList({ products }: { products: ProductItem[] }) {
  const [mayAdd, mayEdit] = [useMay('contributor'), useMay('editor')];
  const [{ open }, setEditing] = useStoredState<Editing>('product-changes', {});
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [outcome, setOutcome] = useState<ProductOutcome>();
  const wanted = search.split(/\s+/).map(nameKey);
  const found = products
    .filter(({ name, details }) => wanted.every((word) => nameKey(name + details).includes(word)))
    .toReversed();
  const edited = products.find(({ id }) => id === open?.id);
  const isFull = products.length >= MAX_PRODUCTS;

  const add = mayAdd && (
    <Button variant="primary" disabled={isFull} onClick={() => setEditing({ open: { changes: {} } })}>
      <Plus /> Add a product
    </Button>
  );
  return (
    <section aria-label="Products" className="space-y-4">
      {products.length === 0 ? (
        <Empty
          Icon={Package}
          title="No products yet"
          advice="Add what you sell, with a photo and a price. A post about a product shows its own photo."
        >
          {add}
        </Empty>
      ) : (
        <div className="flex items-center justify-between gap-3">
          <output className="font-bold">
            {search && `${found.length} of `}
            {countOf(products.length, 'product')}
          </output>
          {add}
        </div>
      )}
      {outcome && (
        <ChangeNotice outcome={outcome} onUndone={() => setOutcome(undefined)}>
          {outcome.product.soldOut && outcome.held > 0 && <FillGaps id={outcome.product.id} />}
        </ChangeNotice>
      )}
      {isFull && (
        <Alert tone="info">A workspace holds {MAX_PRODUCTS} products. Delete one to add another.</Alert>
      )}
      {(search || products.length >= SEARCH_FROM) && (
        <TextField
          label="Search products"
          type="search"
          className="max-w-sm"
          maxLength={PRODUCT_LENGTHS.name}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {search && found.length === 0 && (
        <p className="py-6 text-center text-muted">No product matches. Try fewer letters.</p>
      )}
      <ul className="grid gap-2 sm:grid-cols-2 sm:gap-3 lg:grid-cols-3">
        {found.slice(0, limit).map((product) => (
          <li
            key={product.id}
            className="card flex min-w-0 flex-wrap content-between has-[>button:enabled:hover]:border-accent"
          >
            <ProductCard
              product={product}
              onOpen={mayEdit ? () => setEditing({ open: { id: product.id, changes: {} } }) : undefined}
            />
            {mayEdit && <StockSwitch product={product} onChanged={setOutcome} />}
            {mayAdd && (
              <div className="w-full border-t border-line">
                <SoldOne
                  productId={product.id}
                  variant="quiet"
                  aria-description={product.name}
                  className="w-full rounded-t-none rounded-b-2xl"
                />
              </div>
            )}
          </li>
        ))}
      </ul>
      {found.length > limit && (
        <Button className="w-full" onClick={() => setLimit(limit + 2 * PAGE_SIZE)}>
          Show more ({found.length - limit} left)
        </Button>
      )}
      {open && (edited ?? !open.id) && (
        <ProductDialog
          product={edited}
          changes={open.changes}
          onChange={(change) =>
            setEditing((held) =>
              held.open ? { open: { ...held.open, changes: { ...held.open.changes, ...change } } } : held,
            )
          }
          onSaved={setOutcome}
          onClose={() => setEditing({})}
        />
      )}
    </section>
  );
}

function ProductCard({ product, onOpen }: { product: ProductItem; onOpen: (() => void) | undefined }) {
  const {
    name,
    price,
    details,
    soldOut,
    photos: [photo],
  } = product;
  return (
    <button
      type="button"
      disabled={!onOpen}
      onClick={onOpen}
      className="flex min-w-0 flex-1 items-center gap-3 rounded-2xl p-2.5 text-left"
    >
      <span
        aria-hidden
        className="grid size-18 shrink-0 place-items-center overflow-hidden rounded-xl bg-sunken text-muted"
      >
        {photo ? <Thumbnail item={photo} className="size-18 object-cover" /> : <Package />}
      </span>
      <span className="min-w-0 flex-1">
        <span className="line-clamp-2 font-bold wrap-anywhere">{name}</span>
        <span className={`block truncate text-sm ${price ? 'font-semibold text-accent' : 'text-muted'}`}>
          {shownPrice(price) || 'No price'}
        </span>
        {details && <span className="block truncate text-sm text-muted">{details}</span>}
        {soldOut && <Badge tone="warn">Sold out</Badge>}
      </span>
    </button>
  );
}
