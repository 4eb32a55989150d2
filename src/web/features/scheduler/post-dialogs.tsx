import type { ReactNode } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { api } from '../../api/client.ts';
import { PostDetails } from './post-details.tsx';
import { TimeDialog } from './time-dialog.tsx';
import { usePostChange } from './use-post-change.ts';

export type PostDialog = 'details' | 'time';
export type OpenPost = (id: string, dialog: PostDialog) => void;

interface Props {
  post: PostView;
  dialog: PostDialog;
  moreActions: ReactNode;
  onOpen: OpenPost;
  onClose: () => void;
}

export function PostDialogs({ post, dialog, moreActions, onOpen, onClose }: Props) {
  const change = usePostChange();
  const params = { id: post.id };
  if (dialog === 'details')
    return (
      <PostDetails
        post={post}
        moreActions={moreActions}
        onPickTime={() => onOpen(post.id, 'time')}
        onClose={onClose}
      />
    );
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
