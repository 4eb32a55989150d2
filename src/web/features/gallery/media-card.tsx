import { useMutation } from '@tanstack/react-query';
import { Check, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.ts';
import type { MediaSelection } from './selection.ts';
import { Thumbnail } from './thumbnail.tsx';

export function MediaCard({ item, selection }: { item: MediaItem; selection: MediaSelection }) {
  const isSelected = selection.ids.includes(item.id);
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const remove = useMutation({
    mutationFn: () => api('DELETE /api/media/:id', { params: { id: item.id } }),
    onSuccess: () => toast('good', 'Deleted.'),
    onError: (error) => toast('bad', 'Deletion failed.', causeOf(error)),
    onSettled: () => refresh('GET /api/media').then(close),
  });

  return (
    <li className={`card overflow-hidden ${isSelected ? 'ring-2 ring-accent' : ''}`}>
      <Thumbnail item={item} className="aspect-square w-full object-cover" />
      <p className="truncate px-3 pt-2.5 text-sm font-semibold">{item.name}</p>
      <div className="flex gap-1 p-2">
        <Button
          variant={isSelected ? 'primary' : 'secondary'}
          size="compact"
          aria-pressed={isSelected}
          onClick={() => selection.toggle(item.id)}
          className="flex-1"
        >
          {isSelected && <Check />}
          Select
        </Button>
        <Button variant="quiet" size="compact" title="Delete" onClick={() => setAsking(true)}>
          <Trash2 />
          <span className="max-sm:sr-only">Delete</span>
        </Button>
      </div>
      {isAsking && (
        <Dialog title="Delete this media file?" onClose={close}>
          <p className="text-muted">
            {item.name} will be gone for good. Posts already on a network keep their copy.
          </p>
          <DialogActions onClose={close}>
            <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate()}>
              Delete
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </li>
  );
}
