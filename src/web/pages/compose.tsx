import { Send } from 'lucide-react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { firstCharacters } from '../../domain/text/words.ts';
import { ApiError, causeOf } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { Composer } from '../features/composer/composer.tsx';
import type { Saved } from '../features/composer/save.ts';
import { useProfile } from '../shared/session/session.ts';
import { useMayChange } from '../shared/workspace/use-may-change.ts';
import { ButtonLink } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { toast } from '../ui/toast.ts';

export default function ComposePage() {
  const postId = useSearchParams()[0].get('post') || undefined;
  return (
    <>
      {postId ? (
        <PageHeader title="Edit post" lead="Nothing changes until you save." />
      ) : (
        <PageHeader title="Compose" lead="Write once, then fit it to each account." />
      )}
      <ComposerLoader key={postId} postId={postId} />
    </>
  );
}

function ComposerLoader({ postId }: { postId: string | undefined }) {
  const navigate = useNavigate();
  const platforms = useApi('GET /api/platforms');
  const profile = useProfile();
  const saved = useApi(
    'GET /api/posts/:id',
    { params: { id: postId ?? '' } },
    { enabled: postId !== undefined, gcTime: 0 },
  );
  const post = saved.data;
  const mayChange = useMayChange({ authorId: post?.authorId ?? null });

  function onSaved(result: Saved | null) {
    if (!result) toast('info', 'Kept on this device until the signal returns.');
    if (!postId) return scrollTo(0, 0);
    if (result) toast('good', result.message);
    const cameFromApp = Boolean((history.state as { idx?: number } | null)?.idx);
    void (cameFromApp ? navigate(-1) : navigate('/post-scheduler'));
  }

  if (!post && saved.error instanceof ApiError && [400, 404].includes(saved.error.status))
    return <NotEditable title="That post was not found" advice="It may belong to another workspace." />;
  // Once loaded, the composer stays through a failed refresh, as when the signal drops.
  const needed = [platforms, profile, ...(postId ? [saved] : [])].filter(({ data }) => !data);
  const failed = needed.find(({ isError }) => isError);
  if (failed)
    return (
      <Failure
        title="The composer could not be opened."
        cause={`${causeOf(failed.error)} Anything that you typed is kept.`}
        onRetry={() => Promise.all(needed.map(({ refetch }) => refetch()))}
      />
    );
  if (!platforms.data || !profile.data || needed.length > 0)
    return <Loading label="Opening the composer..." />;
  if (post && !mayChange) return <Navigate to={`/approvals?post=${post.id}`} replace />;
  if (post?.deliveries.every(({ editable }) => !editable) && post.deliveries.some(({ mendable }) => mendable))
    return (
      <Empty
        Icon={Send}
        title="Part of this post has gone out"
        advice="What is missing can be mended in the Scheduler."
      >
        <ButtonLink
          to={`/post-scheduler?${new URLSearchParams({ search: firstCharacters(post.postText, 40) })}`}
          variant="primary"
        >
          Open the Scheduler
        </ButtonLink>
      </Empty>
    );
  if (post?.deliveries.every(({ editable }) => !editable))
    return (
      <NotEditable
        title="This post has gone out"
        advice="It can no longer be edited, but its words can start a new one."
        text={post.postText}
      />
    );
  return (
    <Composer
      channels={[...platforms.data.channels, ...platforms.data.reminderChannels]}
      timeZone={profile.data.timeZone}
      post={post}
      onSaved={onSaved}
    />
  );
}

function NotEditable({ title, advice, text }: { title: string; advice: string; text?: string }) {
  return (
    <Empty Icon={Send} title={title} advice={advice}>
      <ButtonLink to={text ? `/compose?text=${encodeURIComponent(text)}` : '/compose'} variant="primary">
        Write a new post
      </ButtonLink>
    </Empty>
  );
}
