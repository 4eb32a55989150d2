import { useMutation } from '@tanstack/react-query';
import { Images, Upload, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_PRODUCT_PHOTOS } from '../../../domain/brand/products.ts';
import { ApiError } from '../../api/client.ts';
import { addToGallery } from '../../shared/media/add-to-gallery.ts';
import { PickPicture } from '../../shared/media/pick-picture.tsx';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { Button } from '../../ui/button.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { Progress } from '../../ui/states.tsx';

export const PHOTO_UPLOAD = ['product photos'];

interface Props {
  photos: MediaItem[];
  onChange: (photos: MediaItem[]) => void;
}

export function PhotosField({ photos, onChange }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const uploading = useRef<AbortController>(null);
  const [isPicking, setPicking] = useState(false);
  const [share, setShare] = useState(0);
  const room = MAX_PRODUCT_PHOTOS - photos.length;
  const without = ({ id }: MediaItem) => photos.filter((photo) => photo.id !== id);
  // A photo that arrived after the dialog closed would join whichever product is open by then.
  useEffect(() => () => uploading.current?.abort(), []);

  const upload = useMutation({
    mutationKey: PHOTO_UPLOAD,
    async mutationFn(files: File[]) {
      if (files.length > room)
        throw new ApiError(
          400,
          'too_many_photos',
          `A product has at most ${MAX_PRODUCT_PHOTOS} photos, so there is room for ${room} more.`,
        );
      const { signal } = (uploading.current = new AbortController());
      let all = photos;
      for (const [at, file] of files.entries()) {
        const onProgress = (sent: number) => setShare((at + sent) / files.length);
        onProgress(0);
        all = [...all, ...(await addToGallery(file, { shrink: true, onProgress, signal }))];
        onChange(all);
      }
    },
  });

  return (
    <fieldset disabled={upload.isPending} className="min-w-0 space-y-2">
      <legend className="mb-1.5 text-sm font-semibold">Photos</legend>
      {photos.length > 0 && (
        <ul className="grid grid-cols-3 gap-2">
          {photos.map((photo, at) => (
            <li key={photo.id} className="relative overflow-hidden rounded-xl">
              <button
                type="button"
                aria-label={at === 0 ? `Main photo: ${photo.name}` : `Make ${photo.name} the main photo`}
                className="block w-full -outline-offset-2"
                onClick={() => onChange([photo, ...without(photo)])}
              >
                <Thumbnail item={photo} className="aspect-square w-full object-cover" />
                {at === 0 && (
                  <span className="absolute bottom-1.5 left-1.5 rounded-full bg-surface px-2 py-0.5 text-xs font-bold">
                    Main
                  </span>
                )}
              </button>
              <button
                type="button"
                aria-label={`Remove ${photo.name}`}
                className="absolute top-0 right-0 grid size-11 place-items-center -outline-offset-2"
                onClick={() => onChange(without(photo))}
              >
                <X className="size-7 rounded-full bg-surface p-1.5 shadow-card" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {photos.length > 1 && <p className="text-sm text-muted">Tap a photo to make it the main one.</p>}
      {upload.isPending && <Progress label="Uploading" share={share} />}
      <PlanErrorAlert error={upload.error} title="Not every photo was added." />
      {room > 0 && (
        <div className="flex gap-2 *:flex-1">
          <Button onClick={() => chooser.current?.click()}>
            <Upload /> Upload
          </Button>
          <Button size="compact" onClick={() => setPicking(true)}>
            <Images /> From gallery
          </Button>
        </div>
      )}
      <FileInput ref={chooser} accept="image/*,.heic,.heif" multiple hidden onFiles={upload.mutate} />
      {isPicking && (
        <PickPicture
          title="Choose a photo"
          onPick={(photo) => onChange([...without(photo), photo])}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}
