import { useMutation } from '@tanstack/react-query';
import { Pencil, Undo2 } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { PostView } from '../../../contract/posts.ts';
import { api, isRefusal, type Output } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loading } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';
import { Thumbnail } from '../media/thumbnail.tsx';
import { explain, PlanErrorAlert } from '../plan/explain.tsx';
import { useTimeZone } from '../session/session.ts';
import { useMayChange } from '../workspace/use-may-change.ts';
import { Wordings } from './wordings.tsx';

interface Props {
  postId: string;
  outcome: Output<'POST /api/posts/:id/again'> | undefined;
  error: Error | null;
  onClose: () => void;
}

export default function AgainOutcome({ postId, outcome, error, onClose }: Props) {
  const navigate = useNavigate();
  const undo = useMutation({
    async mutationFn(posts: PostView[]) {
      for (const { id } of posts) await api('POST /api/posts/:id/cancel', { params: { id } });
    },
    onSuccess() {
      toast('good', 'It will not go out again.');
      onClose();
    },
  });
  const copy = useMutation({
    mutationFn: () => api('POST /api/posts/:id/duplicate', { params: { id: postId } }),
    onSuccess: ({ post }) => navigate(`/compose?post=${post.id}`),
  });

  if (error)
    return (
      <>
        <Alert
          tone="bad"
          title={isRefusal(error) ? 'It was not scheduled.' : 'There was no answer. It is safe to try again.'}
        >
          {explain(copy.error ?? error)}
        </Alert>
        <DialogActions onClose={onClose} closeLabel="Close">
          {isRefusal(error) && (
            <Button busy={copy.isPending} onClick={() => copy.mutate()}>
              Edit a copy
            </Button>
          )}
        </DialogActions>
      </>
    );
  if (!outcome) return <Loading label="Finding a slot and checking its facts..." />;

  const { message, notes, posts, repeated } = outcome;
  return (
    <div className="space-y-3 text-sm">
      <Alert tone={posts.every(({ status }) => status === 'scheduled') ? 'good' : 'warn'} title={message}>
        {notes.length > 0 && notes.map((note) => <p key={note}>{note}</p>)}
      </Alert>
      {posts.map((post) => (
        <NewPost key={post.id} post={post} />
      ))}
      <PlanErrorAlert error={undo.error} />
      <DialogActions onClose={onClose} closeLabel="Done">
        {!repeated && (
          <Button busy={undo.isPending} onClick={() => undo.mutate(posts)}>
            <Undo2 /> Undo
          </Button>
        )}
      </DialogActions>
    </div>
  );
}

function NewPost({ post }: { post: PostView }) {
  const timeZone = useTimeZone();
  const { id, status, scheduledTime, postText, deliveries } = post;
  const [picture] = post.media;
  const isDraft = status === 'draft';
  return (
    <section className="space-y-2.5 rounded-xl border border-line p-3">
      <p className="flex flex-wrap items-center gap-2 font-bold">
        <time dateTime={scheduledTime}>{formatTime(scheduledTime, timeZone)}</time>
        {isDraft && <Badge>Draft</Badge>}
      </p>
      {picture && <Thumbnail item={picture} className="size-32 rounded-xl object-contain" />}
      <Wordings wordings={deliveries.map(({ network, text }) => ({ network, text: text ?? postText }))} />
      {useMayChange(post) && (
        <ButtonLink to={`/compose?post=${id}`} variant={isDraft ? 'primary' : 'secondary'}>
          <Pencil /> {isDraft ? 'Edit and schedule' : 'Edit'}
        </ButtonLink>
      )}
    </section>
  );
}
