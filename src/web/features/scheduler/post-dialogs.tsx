import { lazy, Suspense } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { api } from '../../api/client.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loading } from '../../ui/states.tsx';
import { PostDetails } from './post-details.tsx';
import { TimeDialog } from './time-dialog.tsx';
import { usePostChange } from './use-post-change.ts';

const PostEditor = lazy(() => import('./editor/post-editor.tsx'));

export type PostDialog = 'details' | 'time' | 'edit';
export type OpenPost = (id: string, dialog: PostDialog) => void;

interface Props {
  post: PostView;
  dialog: PostDialog;
  onOpen: OpenPost;
  onClose: () => void;
}

export function PostDialogs({ post, dialog, onOpen, onClose }: Props) {
  const change = usePostChange();
  const params = { id: post.id };
  if (dialog === 'details')
    return <PostDetails post={post} onOpen={(next) => onOpen(post.id, next)} onClose={onClose} />;
  if (dialog === 'edit') {
    return (
      <Dialog title="Edit post" onClose={onClose}>
        <Suspense fallback={<Loading label="Opening the editor..." />}>
          <PostEditor post={post} onClose={onClose} />
        </Suspense>
      </Dialog>
    );
  }
  return (
    <TimeDialog
      title="When should it go out?"
      initial={post.scheduledTime}
      busy={change.isPending}
      onChoose={(scheduledTime) =>
        change.mutate(() => api('POST /api/posts/:id/schedule', { params, body: { scheduledTime } }), {
          onSettled: onClose,
        })
      }
      onClose={onClose}
    />
  );
}
