import { keepPreviousData } from '@tanstack/react-query';
import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { MAX_SEARCH_LENGTH } from '../../../domain/media/limits.ts';
import { useApi } from '../../api/queries.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { Thumbnail } from '../media/thumbnail.tsx';
import type { PanelProps, Start } from './draft.ts';
import { GeneratePicture } from './generate-picture.tsx';
import { Tile } from './tile.tsx';

const SHOWN = 11;

export function PhotoPanel({ draft, onChange, imageModel }: PanelProps & Pick<Start, 'imageModel'>) {
  const [search, setSearch] = useState('');
  const query = { search: useSettled(search), type: 'image', limit: SHOWN } as const;
  const gallery = useApi('GET /api/media', { query }, { placeholderData: keepPreviousData });
  const found = gallery.data ?? [];
  const { photo } = draft;
  const photos = photo && !found.some(({ id }) => id === photo.id) ? [photo, ...found] : found;

  return (
    <>
      {(search || found.length === SHOWN) && (
        <TextField
          label="Search the gallery"
          type="search"
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <fieldset aria-label="Photo" className="grid min-w-0 grid-cols-4 gap-1">
        <Tile group="photo" label="None" checked={!photo} onChoose={() => onChange({ photo: null })}>
          <span className="grid aspect-square w-full place-items-center">
            <ImageOff />
          </span>
        </Tile>
        {photos.map((item) => (
          <Tile
            key={item.id}
            group="photo"
            label={item.name}
            checked={item.id === photo?.id}
            onChoose={() => onChange({ photo: item })}
          >
            <Thumbnail item={item} className="aspect-square w-full object-cover" />
          </Tile>
        ))}
      </fieldset>
      <ErrorAlert error={gallery.error} title="Failed to load media." />
      {!gallery.isError && found.length === 0 && (
        <p className="text-sm text-muted">
          {gallery.isPending ? 'Loading your photos...' : 'No photos here. Upload some in the Gallery.'}
        </p>
      )}
      {imageModel && <GeneratePicture draft={draft} onChange={onChange} />}
    </>
  );
}
