import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_SEARCH_LENGTH } from '../../../domain/media/limits.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Thumbnail } from './thumbnail.tsx';
import { useGallery } from './use-gallery.ts';

interface Props {
  title: string;
  onPick: (picked: MediaItem) => void;
  onClose: () => void;
}

/** Closes once one of the gallery's pictures is picked. */
export function PickPicture({ title, onPick, onClose }: Props) {
  const [search, setSearch] = useState('');
  const { query, isFiltered } = useGallery({ search, type: 'image', tag: '' });

  function pick(item: MediaItem) {
    onPick(item);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {(isFiltered || query.hasNextPage || (query.data?.length ?? 0) > 12) && (
        <TextField
          label="Search the gallery"
          type="search"
          className="mb-3"
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          // Enter would submit the form that opened this dialog.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <Loaded query={query} what="media">
        {(items) => (
          <div className="grid grid-cols-3 gap-2 sm:grid-cols-4">
            {items.length === 0 && (
              <p className="col-span-full text-sm text-muted">
                {isFiltered ? 'No picture matches.' : 'Your gallery has no pictures yet.'}
              </p>
            )}
            {items.map((item) => (
              <button key={item.id} type="button" className="rounded-xl" onClick={() => pick(item)}>
                <Thumbnail item={item} className="aspect-square w-full rounded-xl object-contain" />
              </button>
            ))}
          </div>
        )}
      </Loaded>
      <DialogActions onClose={onClose}>
        {query.hasNextPage && (
          <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            Show more
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
