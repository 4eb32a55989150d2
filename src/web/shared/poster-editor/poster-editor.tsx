import { lazy, Suspense } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { useApi } from '../../api/queries.ts';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/states.tsx';

const PosterForm = lazy(() => import('./poster-form.tsx'));

interface PosterEditorProps {
  /** Sets the size. Without it, the poster goes into the gallery. */
  network?: Network;
  /** A poster to change, or a photo to put words on. */
  from?: Pick<MediaItem, 'id'> | undefined;
  /** The post's text, which suggests the words where `from` is not a poster. */
  text?: string;
  onSaved: (poster: MediaItem) => void;
  onClose: () => void;
}

export function PosterEditor({ from, ...rest }: PosterEditorProps) {
  const start = useApi('GET /api/posters/start', { query: { from: from?.id } }, { gcTime: 0 });
  const waiting = (
    <>
      {start.isError ? (
        <LoadFailure query={start} title="The poster could not be opened." />
      ) : (
        <Loading label="Opening the poster..." />
      )}
      <DialogActions onClose={rest.onClose} />
    </>
  );
  return (
    <Dialog title={start.data?.shape ? 'Change the poster' : 'Make a poster'} onClose={rest.onClose} wide>
      <Suspense fallback={waiting}>
        {start.data ? <PosterForm start={start.data} {...rest} /> : waiting}
      </Suspense>
    </Dialog>
  );
}
