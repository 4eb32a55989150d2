import { Plus, Upload, X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_SEARCH_LENGTH } from '../../../domain/media/limits.ts';
import { useApi } from '../../api/queries.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { Uploads } from '../../shared/media/uploads.tsx';
import { useAttach } from '../../shared/media/use-attach.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { useSettled } from '../../ui/use-settled.ts';

const SHOWN = 24;
const PICTURE = 'aspect-square w-full rounded-xl object-cover';
const PLACE = 'rounded-xl ring-accent aria-pressed:ring-3';

interface Props {
  media: MediaItem[];
  onChange: (media: MediaItem[]) => void;
}

/** A picked or uploaded file takes the place of the marked one. Only marking the empty place adds one. */
export function MediaField({ media, onChange }: Props) {
  const [marked, setMarked] = useState(0);
  const place = Math.min(marked, media.length);
  const input = useRef<HTMLInputElement>(null);
  const attaching = useAttach();
  const put = (item: MediaItem) => onChange(media.toSpliced(place, 1, item));

  return (
    <fieldset aria-label="Media" className="min-w-0 space-y-3">
      <div className="grid grid-cols-4 gap-2">
        {media.map((item, index) => (
          <button
            key={item.id}
            type="button"
            aria-label={`Swap ${item.name}`}
            aria-pressed={index === place}
            className={PLACE}
            onClick={() => setMarked(index)}
          >
            <Thumbnail item={item} className={PICTURE} />
          </button>
        ))}
        <button
          type="button"
          aria-pressed={place === media.length}
          className={`grid aspect-square place-items-center content-center border border-dashed border-edge text-xs font-bold ${PLACE}`}
          onClick={() => setMarked(media.length)}
        >
          <Plus size={18} />
          Add
        </button>
      </div>
      <p className="text-sm text-muted">
        {place < media.length ? 'Choose what takes its place.' : 'Choose what to add.'}
      </p>
      <GalleryChoices media={media} onPick={put} />
      <Uploads attaching={attaching} />
      <div className="flex gap-2 *:flex-1">
        <Button onClick={() => input.current?.click()}>
          <Upload />
          Upload
        </Button>
        {place < media.length && (
          <Button onClick={() => onChange(media.toSpliced(place, 1))}>
            <X />
            Remove
          </Button>
        )}
      </div>
      <FileInput
        ref={input}
        hidden
        accept="image/*,video/*,.heic,.heif"
        onFiles={(files) => attaching.add(files, put)}
      />
    </fieldset>
  );
}

function GalleryChoices({ media, onPick }: { media: MediaItem[]; onPick: (item: MediaItem) => void }) {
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
      <ErrorAlert error={gallery.error} title="Failed to load media." />
      {!gallery.isError && choices.length === 0 && (
        <p className="p-2 text-muted">
          {gallery.isPending ? 'Loading your gallery...' : 'No other file is here. Upload one.'}
        </p>
      )}
      <div className="grid max-h-48 grid-cols-4 gap-2 overflow-y-auto empty:hidden">
        {choices.map((item) => (
          <button key={item.id} type="button" aria-label={`Use ${item.name}`} onClick={() => onPick(item)}>
            <Thumbnail item={item} className={PICTURE} />
          </button>
        ))}
      </div>
    </div>
  );
}
