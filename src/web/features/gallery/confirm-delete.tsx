import { useMutation } from '@tanstack/react-query';
import type { MediaItem } from '../../../contract/media.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { refreshGallery } from '../../shared/media/use-gallery.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.ts';
import { otherUses } from './other-uses.ts';
import { PostList } from './post-list.tsx';

const POSTS_SHOWN = 5;

interface ConfirmDeleteProps {
  item: MediaItem;
  onDeleted: () => void;
  onClose: () => void;
}

export function ConfirmDelete({ item, onDeleted, onClose }: ConfirmDeleteProps) {
  const params = { id: item.id };
  const uses = useApi('GET /api/media/:id/posts', { params }, { gcTime: 0 });
  const needing = uses.data?.needing ?? 0;
  const remove = useMutation({
    // Posts are cancelled only once the user has been shown them; otherwise the server refuses.
    mutationFn: () =>
      api('DELETE /api/media/:id', { params, query: { cancelPosts: needing > 0 ? 'true' : 'false' } }),
    onSuccess({ cancelledPosts: { length } }) {
      toast('good', 'Deleted.', length > 0 ? `${countOf(length, 'post')} cancelled.` : undefined);
      onDeleted();
      return Promise.all([refreshGallery(), refresh('GET /api/posts/scheduled', 'GET /api/products')]);
    },
    onError: (error) => toast('bad', 'Deletion failed.', causeOf(error)),
    onSettled: onClose,
  });

  return (
    <Dialog title="Delete this media file?" onClose={onClose}>
      <p className="text-muted">
        {item.name} will be gone for good. Posts already on a network keep their copy.
      </p>
      {uses.data &&
        otherUses(uses.data).map(({ use, loss }) => (
          <Alert key={use} tone="warn" className="mt-4">
            {use + loss}.
          </Alert>
        ))}
      {uses.data && needing > 0 && (
        <>
          <Alert tone="warn" className="mt-4">
            It is in {countOf(needing, 'post')} still to go out, which will be cancelled.
          </Alert>
          <PostList posts={uses.data.posts.slice(0, Math.min(needing, POSTS_SHOWN))} total={needing} />
        </>
      )}
      <DialogActions onClose={onClose} closeLabel={needing > 0 ? 'Keep it' : 'Cancel'}>
        <Button variant="danger" busy={uses.isPending || remove.isPending} onClick={() => remove.mutate()}>
          {needing > 0 ? `Delete and cancel ${countOf(needing, 'post')}` : 'Delete'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
