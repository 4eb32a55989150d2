import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_ALT_TEXT_LENGTH } from '../../../domain/media/limits.ts';
import { api } from '../../api/client.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import type { EditMedia } from '../../shared/media/use-attach.ts';
import { refreshGallery } from '../../shared/media/use-gallery.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { SelectField, TextArea } from '../../ui/fields.tsx';

interface Props {
  item: MediaItem;
  media: MediaItem[];
  onEdit: EditMedia;
  onPoster: () => void;
  onSaved: (item: MediaItem) => void;
  onClose: () => void;
}

export default function FileDetails({ item, media, onEdit, onPoster, onSaved, onClose }: Props) {
  const placeBefore = media.findIndex(({ id }) => id === item.id);
  const [altText, setAltText] = useState(item.altText);
  const [place, setPlace] = useState(placeBefore);
  const save = useMutation({
    mutationFn: async () =>
      altText === item.altText
        ? item
        : api('PUT /api/media/:id', { params: { id: item.id }, body: { altText } }),
    onSuccess(saved) {
      if (place !== placeBefore)
        onEdit((all) => all.filter(({ id }) => id !== item.id).toSpliced(place, 0, item));
      onSaved(saved);
      onClose();
      void refreshGallery();
    },
  });

  return (
    <div className="space-y-4">
      <Thumbnail item={item} className="max-h-40 w-full rounded-xl object-contain" />
      {item.type === 'image' && (
        <Button
          className="w-full"
          onClick={() => {
            onClose();
            onPoster();
          }}
        >
          Open in the poster editor
        </Button>
      )}
      <TextArea
        label="Alt text"
        rows={3}
        maxLength={MAX_ALT_TEXT_LENGTH}
        hint="Say what it shows, for people who cannot see it. It is kept with the file, for every post that uses it."
        value={altText}
        onChange={({ target }) => setAltText(target.value)}
      />
      {media.length > 1 && (
        <SelectField
          label="Place in the post"
          value={place}
          onChange={({ target }) => setPlace(target.selectedIndex)}
        >
          {media.map(({ id }, index) => (
            <option key={id} value={index}>
              {index + 1} of {media.length}
            </option>
          ))}
        </SelectField>
      )}
      <ErrorAlert error={save.error} title="The alt text was not saved." />
      <DialogActions onClose={onClose}>
        <Button variant="primary" busy={save.isPending} onClick={() => save.mutate()}>
          Save
        </Button>
      </DialogActions>
    </div>
  );
}
