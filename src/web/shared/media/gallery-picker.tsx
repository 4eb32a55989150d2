import { keepPreviousData } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_SEARCH_LENGTH } from '../../../domain/media/limits.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/states.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { Thumbnail } from './thumbnail.tsx';
import type { EditMedia } from './use-attach.ts';

const PAGE = 24;
const MOST = 960;

interface Props {
  media: MediaItem[];
  onEdit: EditMedia;
  onClose: () => void;
}

export default function GalleryPicker({ media, onEdit, onClose }: Props) {
  const [typed, setTyped] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const search = useSettled(typed);
  const gallery = useApi(
    'GET /api/media',
    { query: { search, limit } },
    { placeholderData: keepPreviousData },
  );
  const items = gallery.data ?? [];

  return (
    <div className="space-y-3">
      <TextField
        label="Search the gallery"
        type="search"
        maxLength={MAX_SEARCH_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {gallery.isPending && <Loading label="Loading your gallery..." />}
      <LoadFailure query={gallery} title="Failed to load media." />
      {gallery.isSuccess && items.length === 0 && (
        <p className="py-6 text-center text-sm text-muted">
          {search ? 'No file matches those words.' : 'Your gallery is empty. Close this and choose Upload.'}
        </p>
      )}
      <div className="-mx-1 grid max-h-[45dvh] auto-rows-max grid-cols-3 gap-2 overflow-y-auto p-1">
        {items.map((item) => {
          const place = media.findIndex(({ id }) => id === item.id) + 1;
          return (
            <button
              key={item.id}
              type="button"
              aria-label={item.name}
              aria-pressed={place > 0}
              className="relative rounded-xl ring-accent aria-pressed:ring-3"
              onClick={() =>
                onEdit((all) => (place > 0 ? all.filter(({ id }) => id !== item.id) : [...all, item]))
              }
            >
              <Thumbnail item={item} className="aspect-square w-full rounded-xl object-cover" />
              {item.type === 'video' && (
                <Play className="absolute bottom-1 left-1 rounded-full bg-black/70 p-1.5 text-white" />
              )}
              {place > 0 && (
                <b className="absolute top-1 right-1 grid size-6 place-items-center rounded-full bg-accent text-xs text-on-accent">
                  {place}
                </b>
              )}
            </button>
          );
        })}
        {items.length === limit && limit < MOST && (
          <Button className="col-span-3" onClick={() => setLimit(limit + PAGE)}>
            Show more
          </Button>
        )}
      </div>
      <DialogActions onClose={onClose} closeLabel="Done" />
    </div>
  );
}
