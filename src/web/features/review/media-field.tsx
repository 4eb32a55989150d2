import { ImagePlus, X } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_SEARCH_LENGTH } from '../../../domain/media-limits.ts';
import { causeOf } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { Thumbnail } from '../gallery/thumbnail.tsx';

const SHOWN = 24;
const PICTURE = 'aspect-square w-full rounded-xl object-cover';

interface Props {
  media: MediaItem[];
  onChange: (media: MediaItem[]) => void;
}

export function MediaField({ media, onChange }: Props) {
  const [isAdding, setAdding] = useState(false);
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1.5 text-sm font-semibold">Media</legend>
      <div className="grid grid-cols-4 gap-2">
        {media.map((item) => (
          <button
            key={item.id}
            type="button"
            aria-label={`Remove ${item.name}`}
            className="relative"
            onClick={() => onChange(media.filter(({ id }) => id !== item.id))}
          >
            <Thumbnail item={item} className={PICTURE} />
            <X className="absolute top-1 right-1 rounded-full bg-black/70 p-1 text-white" />
          </button>
        ))}
        <Button
          size="compact"
          aria-label="Add from the gallery"
          aria-expanded={isAdding}
          className="aspect-square"
          onClick={() => setAdding(!isAdding)}
        >
          <ImagePlus />
        </Button>
      </div>
      {isAdding && <GalleryChoices media={media} onChange={onChange} />}
    </fieldset>
  );
}

function GalleryChoices({ media, onChange }: Props) {
  const [search, setSearch] = useState('');
  const gallery = useApi('GET /api/media', { query: { search: useSettled(search), limit: SHOWN } });
  const choices = gallery.data?.filter((item) => !media.some(({ id }) => id === item.id)) ?? [];
  return (
    <div className="space-y-2 rounded-xl bg-sunken p-2 text-sm">
      <input
        type="search"
        aria-label="Search the gallery"
        placeholder="Search the gallery"
        maxLength={MAX_SEARCH_LENGTH}
        className="control"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {gallery.isError && (
        <Alert tone="bad" title="Failed to load media.">
          {causeOf(gallery.error)}
        </Alert>
      )}
      {!gallery.isError && choices.length === 0 && (
        <p className="p-2 text-muted">
          {gallery.isPending ? 'Loading your gallery...' : 'No more files here. Upload them in the Gallery.'}
        </p>
      )}
      <div className="grid max-h-48 grid-cols-4 gap-2 overflow-y-auto empty:hidden">
        {choices.map((item) => (
          <button
            key={item.id}
            type="button"
            aria-label={`Add ${item.name}`}
            onClick={() => onChange([...media, item])}
          >
            <Thumbnail item={item} className={PICTURE} />
          </button>
        ))}
      </div>
    </div>
  );
}
