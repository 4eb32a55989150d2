import type { PostView } from '../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import type { OpenPost } from './post-dialogs.tsx';
import { isStale, StaleRemedy } from './stale-remedy.tsx';
import { usePostChange } from './use-post-change.ts';

/** The button that gets a stuck post moving again, if it is stuck. */
export function Remedy({ post, onOpen }: { post: PostView; onOpen: OpenPost }) {
  const { id, deliveries } = post;
  const mayChange = useMayChange(post);
  const mayConnect = useMay('editor');
  const { data } = useApi('GET /api/platforms', undefined, { staleTime: 5000 });
  const channels = data && [...data.channels, ...data.reminderChannels];
  const change = usePostChange();
  const unconnected = deliveries.find(
    ({ state, holds, network }) =>
      holds.includes('reconnect') ||
      (state === 'draft' && channels?.every((channel) => channel.network !== network)),
  );
  const draft = deliveries.find(({ state }) => state === 'draft');

  if (mayChange && isStale(post)) return <StaleRemedy post={post} />;
  if (deliveries.some(({ holds }) => holds.includes('approval')))
    return <ButtonLink to={`/approvals?post=${id}`}>Review</ButtonLink>;
  if (!mayChange) return null;
  if (deliveries.some(({ state }) => state === 'failed')) {
    return (
      <Button
        busy={change.isPending}
        onClick={() => change.mutate(() => api('POST /api/posts/:id/retry', { params: { id } }))}
      >
        Retry
      </Button>
    );
  }
  if (unconnected && !mayConnect) return null;
  if (unconnected)
    return <ButtonLink to="/manageplatforms">Connect {NETWORK_NAMES[unconnected.network].short}</ButtonLink>;
  if (mayConnect && deliveries.some(({ holds }) => holds.includes('plan')))
    return <ButtonLink to="/manageplatforms">Choose platforms</ButtonLink>;
  if (draft?.problem) return <ButtonLink to={`/compose?post=${id}`}>Finish it</ButtonLink>;
  if (draft || deliveries.some(({ holds }) => holds.includes('late'))) {
    return <Button onClick={() => onOpen(id, 'time')}>{draft ? 'Schedule' : 'Reschedule'}</Button>;
  }
  return null;
}
