import { lazy, Suspense, useState } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { UNSENT_STATES } from '../../../domain/delivery.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { usePostChange } from './use-post-change.ts';

const TimeField = lazy(() => import('./time-field.tsx'));

export function PostActions({ post }: { post: PostView }) {
  const channels = useApi('GET /api/platforms', undefined, { staleTime: 5000 }).data?.channels;
  const change = usePostChange();
  const [time, setTime] = useState<string>();
  const unsent = post.deliveries.filter(({ state }) => UNSENT_STATES.some((one) => one === state));
  if (unsent.length === 0) return null;

  const params = { id: post.id };
  const close = () => setTime(undefined);
  const schedule = (scheduledTime?: string) =>
    change.mutate(() => api('POST /api/posts/:id/schedule', { params, body: { scheduledTime } }), {
      onSettled: close,
    });
  const unconnected = unsent.find(
    ({ state, holds, network }) =>
      holds.includes('reconnect') ||
      (state === 'draft' && !channels?.some((channel) => channel.network === network)),
  );

  return (
    <div className="flex w-full flex-wrap gap-x-1 max-md:-mb-2">
      {unconnected && (
        <ButtonLink to="/manageplatforms" size="compact">
          Connect {NETWORK_NAMES[unconnected.network].short}
        </ButtonLink>
      )}
      {unsent.some(({ state }) => state === 'failed') && (
        <Button size="compact" busy={change.isPending} onClick={() => schedule()}>
          Retry
        </Button>
      )}
      <Button
        variant="quiet"
        size="compact"
        onClick={() => setTime(post.scheduledTime)}
        className="first:-ml-2.5"
      >
        {post.status === 'draft' ? 'Schedule' : 'Reschedule'}
      </Button>
      {unsent.some(({ state }) => state !== 'cancelled') && (
        <Button
          variant="quiet"
          size="compact"
          disabled={change.isPending}
          onClick={() => change.mutate(() => api('POST /api/posts/:id/cancel', { params }))}
        >
          Cancel
        </Button>
      )}
      {time !== undefined && (
        <Dialog title="When should it go out?" onClose={close}>
          <Suspense>
            <TimeField label="Date and time" value={time} onPick={setTime} />
          </Suspense>
          <DialogActions onClose={close} closeLabel="Close">
            <Button disabled={change.isPending} onClick={() => schedule()}>
              Post now
            </Button>
            <Button
              variant="primary"
              disabled={time === '' || change.isPending}
              onClick={() => schedule(time)}
            >
              Save
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}
