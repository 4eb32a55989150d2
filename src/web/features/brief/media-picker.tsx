import type { MediaItem } from '../../../contract/media.ts';
import type { MediaSelection } from '../../shared/media/selection.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { Link } from '../../ui/link.tsx';

export function MediaPicker({ gallery, selection }: { gallery: MediaItem[]; selection: MediaSelection }) {
  if (gallery.length === 0) {
    return (
      <p className="text-sm text-muted">
        Your gallery is empty.{' '}
        <Link to="/media-gallery" className="link">
          Add photos
        </Link>
      </p>
    );
  }
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm text-muted">Posts take turns with the ones that you tick.</legend>
      <div className="grid max-h-64 grid-cols-3 gap-2 overflow-y-auto p-1 sm:grid-cols-4">
        {gallery.map((item) => (
          <label
            key={item.id}
            className="relative cursor-pointer rounded-xl has-checked:ring-2 has-checked:ring-accent"
          >
            <Thumbnail item={item} className="aspect-square w-full rounded-xl object-cover" />
            <input
              type="checkbox"
              checked={selection.ids.includes(item.id)}
              onChange={() => selection.toggle(item.id)}
              className="absolute top-1.5 left-1.5 size-6"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
