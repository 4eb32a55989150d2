import { Package, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { PRODUCT_LENGTHS } from '../../../domain/brand/products.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { NameChips } from '../../shared/writing/name-chips.tsx';
import type { Photo } from './brief-form-state.ts';
import type { Named } from './use-known-products.ts';

const PICTURE = 'h-28 w-full rounded-xl object-contain';

interface PhotoProps {
  photo: Photo;
  number: number;
  known: Named[];
  onDescribe: (fields: Partial<Named>) => void;
  onRemove: () => void;
}

export function PhotoTile({ photo, number, known, onDescribe, onRemove }: PhotoProps) {
  const { item, name, price, suggested } = photo;
  const nameField = useRef<HTMLInputElement>(null);
  const isNew = suggested && !known.some((one) => one.name.toLowerCase() === suggested.toLowerCase());
  const choices = isNew ? [...known, { name: suggested, price: '' }] : known;

  function choose(choice: Named) {
    onDescribe({ name: choice.name, price: price || choice.price });
    // On a phone the tiles are one row, and the next may be out of sight.
    const next = nameField.current?.closest('li')?.nextElementSibling;
    next?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  return (
    <Tile picture={item} name={`photo ${number}`} onRemove={onRemove}>
      <input
        ref={nameField}
        aria-label={`Name of photo ${number}`}
        placeholder="Name"
        className="control px-2.5"
        maxLength={PRODUCT_LENGTHS.name}
        // A price with no name would belong to nothing.
        required={price.trim() !== ''}
        value={name}
        onChange={({ target }) => onDescribe({ name: target.value })}
      />
      <input
        aria-label={`Price of photo ${number}`}
        placeholder="Price"
        className="control px-2.5"
        maxLength={PRODUCT_LENGTHS.price}
        value={price}
        onChange={({ target }) => onDescribe({ price: target.value })}
      />
      {name === '' && choices.length > 0 && (
        <NameChips
          label={`Which is photo ${number}?`}
          choices={choices}
          nameOf={(choice) => choice.name}
          onChoose={choose}
        />
      )}
    </Tile>
  );
}

interface ProductProps {
  product: Named & { photos: MediaItem[] };
  onRemove: () => void;
}

export function ProductTile({ product: { name, price, photos }, onRemove }: ProductProps) {
  return (
    <Tile picture={photos[0]} name={name} onRemove={onRemove}>
      <p className="px-1 text-sm">
        <b className="line-clamp-2">{name}</b> <span className="text-muted">{price}</span>
      </p>
    </Tile>
  );
}

interface TileProps {
  picture: MediaItem | undefined;
  name: string;
  onRemove: () => void;
  children: ReactNode;
}

function Tile({ picture, name, onRemove, children }: TileProps) {
  return (
    <li className="relative w-32 shrink-0 space-y-1.5">
      {picture ? (
        <Thumbnail item={picture} className={PICTURE} />
      ) : (
        <span className={`grid place-items-center bg-sunken text-muted ${PICTURE}`}>
          <Package />
        </span>
      )}
      <button
        type="button"
        aria-label={`Remove ${name}`}
        className="absolute -top-1 -right-1 grid size-11 place-items-center rounded-xl"
        onClick={onRemove}
      >
        <X className="rounded-full bg-black/70 p-1 text-white" />
      </button>
      {children}
    </li>
  );
}
