import type { MediaItem } from '../../../contract/media.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';

export interface PosterEditorProps {
  /** Sets the size. Without it the user chooses one, and the poster goes into the gallery. */
  network?: Network;
  /** A poster to change, or a photo to put words on. */
  from?: Pick<MediaItem, 'id'> | undefined;
  /** The post's text, which suggests the words where `from` is not a poster. */
  text?: string;
  onSaved: (poster: MediaItem) => void;
  onClose: () => void;
}

export function PosterEditor({ onClose }: PosterEditorProps) {
  return (
    <Dialog title="Poster" onClose={onClose}>
      <DialogActions onClose={onClose} />
    </Dialog>
  );
}
