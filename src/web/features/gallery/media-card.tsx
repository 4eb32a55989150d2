import { Check, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { MediaSelection } from '../../shared/media/selection.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmDelete } from './confirm-delete.tsx';
import { formatDuration } from './format-media.ts';
import { MediaDetails } from './media-details.tsx';

export function MediaCard({ item, selection }: { item: MediaItem; selection: MediaSelection }) {
  const isSelected = selection.ids.includes(item.id);
  const [dialog, setDialog] = useState<'details' | 'delete'>();
  const close = () => setDialog(undefined);

  return (
    <li className={`card overflow-hidden ${isSelected ? 'ring-2 ring-accent' : ''}`}>
      <button
        type="button"
        aria-label={`Open ${item.name}`}
        onClick={() => setDialog('details')}
        className="group block w-full rounded-t-2xl text-left -outline-offset-2 only:pb-2.5"
      >
        <span className="relative block">
          <Thumbnail
            item={item}
            className="aspect-square w-full object-cover transition-opacity group-hover:opacity-90"
          />
          {item.durationMs !== null && (
            <span className="absolute bottom-2 left-2 flex items-center gap-1 rounded-full bg-black/75 px-2 py-0.5 text-xs font-bold text-white">
              {item.type === 'video' && <Play size={11} fill="currentColor" />}
              {item.type === 'video' ? formatDuration(item.durationMs) : 'GIF'}
            </span>
          )}
        </span>
        <span className="block truncate px-3 pt-2.5 text-sm font-semibold">{item.name}</span>
      </button>
      <IfMay least="contributor">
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
          <IfMay least="editor">
            <Button variant="quiet" size="compact" title="Delete" onClick={() => setDialog('delete')}>
              <Trash2 />
              <span className="max-sm:sr-only">Delete</span>
            </Button>
          </IfMay>
        </div>
      </IfMay>
      {dialog === 'details' && <MediaDetails item={item} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDelete item={item} onDeleted={() => selection.set(item.id, false)} onClose={close} />
      )}
    </li>
  );
}
