import { Images, Palette, Upload, X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { Uploads } from '../../shared/media/uploads.tsx';
import type { Attaching, EditMedia } from '../../shared/media/use-attach.ts';
import { Button } from '../../ui/button.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import { useFileDrop } from '../../ui/use-file-drop.ts';
import { withMedia } from './draft.ts';
import type { Change } from './use-draft.ts';
import { isPoster } from './use-follow-edit.ts';

const GalleryPicker = lazyDialog(
  'Choose from the gallery',
  () => import('../../shared/media/gallery-picker.tsx'),
);
const FileDetails = lazyDialog('Alt text and order', () => import('./file-details.tsx'));

const ON_TILE = 'rounded-full bg-black/70 text-white';

interface Props {
  media: MediaItem[];
  attaching: Attaching;
  change: Change;
  onFiles: (files: File[]) => void;
  onEdit: EditMedia;
  /** Opens the poster editor, on this picture if there is one. */
  onPoster: (from: MediaItem | undefined) => void;
}

export function MediaStrip({ media, attaching, change, onFiles, onEdit, onPoster }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [isPicking, setPicking] = useState(false);
  const [opened, setOpened] = useState<MediaItem>();
  const isOver = useFileDrop(onFiles);

  return (
    <div
      className={`space-y-3 rounded-xl ${isOver ? 'outline-2 outline-offset-4 outline-accent outline-dashed' : ''}`}
    >
      <ul aria-label="Media" className="grid grid-cols-3 gap-2 empty:hidden sm:grid-cols-5">
        {media.map((item) => (
          <li key={item.id} className="relative">
            <button
              type="button"
              aria-label={`Alt text and order of ${item.name}`}
              className="block w-full rounded-xl"
              onClick={() => setOpened(item)}
            >
              <Thumbnail item={item} className="aspect-square w-full rounded-xl object-cover" />
              <span className={`absolute bottom-1 left-1 px-2 py-0.5 text-xs font-bold ${ON_TILE}`}>
                {item.altText ? 'Alt ✓' : '+ Alt'}
              </span>
            </button>
            <button
              type="button"
              aria-label={`Remove ${item.name}`}
              className="absolute -top-1 -right-1 grid size-11 place-items-center rounded-xl"
              onClick={() => onEdit((all) => all.filter(({ id }) => id !== item.id))}
            >
              <X className={`p-1 ${ON_TILE}`} />
            </button>
          </li>
        ))}
      </ul>
      <Uploads attaching={attaching} />
      <div className="flex gap-2 max-sm:*:flex-1 max-sm:*:px-2">
        <Button onClick={() => input.current?.click()}>
          <Upload />
          Upload
        </Button>
        <Button onClick={() => setPicking(true)}>
          <Images />
          Gallery
        </Button>
        <Button onClick={() => onPoster(media.find(isPoster) ?? media.find(({ type }) => type === 'image'))}>
          <Palette />
          Poster
        </Button>
      </div>
      <FileInput ref={input} hidden multiple accept="image/*,video/*,.heic,.heif" onFiles={onFiles} />
      {isPicking && <GalleryPicker media={media} onEdit={onEdit} onClose={() => setPicking(false)} />}
      {opened && (
        <FileDetails
          item={opened}
          media={media}
          onEdit={onEdit}
          onPoster={() => onPoster(opened)}
          onSaved={(saved) => {
            // A file's details are the gallery's, so every account that has the file gets them.
            change((draft) =>
              withMedia(draft, (all) => all.map((item) => (item.id === saved.id ? saved : item))),
            );
          }}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
