import type { PostView } from '../../../contract/posts.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { BeforeAfter } from '../../shared/fact-changes/before-after.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { usePostChange } from './use-post-change.ts';

export const isStale = ({ deliveries }: PostView) => deliveries.some(({ holds }) => holds.includes('stale'));

/** Shows what mending would do, so that it can take one tap. */
export function StaleRemedy({ post }: { post: PostView }) {
  const params = { id: post.id };
  const stale = useApi('GET /api/posts/:id/stale', { params });
  const mayPublish = useMay('editor');
  const change = usePostChange();
  const mending = stale.data?.mending;
  return (
    <div className="flex flex-wrap gap-2">
      {mending && <BeforeAfter {...mending} />}
      {mending && (
        <Button
          variant="primary"
          disabled={change.isPending}
          onClick={() => change.mutate(() => api('POST /api/posts/:id/mend', { params }))}
        >
          Mend it
        </Button>
      )}
      <ButtonLink to={`/compose?post=${post.id}`}>Edit it</ButtonLink>
      {mayPublish && (
        <Button
          // Disabled while loading, because "Mend it" is about to appear in its place.
          disabled={change.isPending || stale.isPending}
          onClick={() => change.mutate(() => api('POST /api/posts/:id/send-anyway', { params }))}
        >
          Send anyway
        </Button>
      )}
    </div>
  );
}
