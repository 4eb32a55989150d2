import { useState } from 'react';
import { MAX_BRIEF_PRODUCTS } from '../../../domain/planning/brief.ts';
import { useApi } from '../../api/queries.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { Badge } from '../../ui/badge.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';

const SEARCH_FROM = 8;

interface Props {
  chosen: string[];
  onToggle: (id: string) => void;
  onClose: () => void;
}

export default function ProductPicker({ chosen, onToggle, onClose }: Props) {
  const query = useApi('GET /api/products');
  const [search, setSearch] = useState('');
  const all = query.data?.products ?? [];
  const found = all.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const isFull = chosen.length >= MAX_BRIEF_PRODUCTS;

  return (
    <div className="space-y-3">
      {all.length >= SEARCH_FROM && (
        <TextField
          label="Search your products"
          type="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Loaded query={query} what="your products">
        {() =>
          found.length === 0 && (
            <p className="py-6 text-center text-sm text-muted">
              {all.length > 0
                ? 'No product has those words in its name.'
                : 'You have no products yet. Upload a photo and name it, and it is here next time.'}
            </p>
          )
        }
      </Loaded>
      <div className="-mx-1 max-h-[50dvh] divide-y divide-line overflow-y-auto px-1">
        {found.map(({ id, name, price, photos: [photo], soldOut }) => (
          <label key={id} className="flex min-h-14 cursor-pointer items-center gap-3 py-1.5 text-sm">
            <input
              type="checkbox"
              className="size-5 shrink-0"
              checked={chosen.includes(id)}
              disabled={!chosen.includes(id) && (soldOut || isFull)}
              onChange={() => onToggle(id)}
            />
            {photo && <Thumbnail item={photo} className="size-11 shrink-0 rounded-lg object-cover" />}
            <span className="min-w-0 flex-1">
              <b className="block truncate">{name}</b> <span className="text-muted">{price}</span>
            </span>
            {soldOut && <Badge>Sold out</Badge>}
          </label>
        ))}
      </div>
      {isFull && <p className="text-sm text-muted">A request takes {MAX_BRIEF_PRODUCTS} products.</p>}
      <DialogActions onClose={onClose} closeLabel="Done" />
    </div>
  );
}
