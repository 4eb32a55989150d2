import { useMutation } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { deliveryStatus, HOLD_REASONS } from '../../../domain/posts/delivery.ts';
import { withOrderLine } from '../../../domain/sales/order-line.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { explainDelivery, STATUS_LOOKS } from '../../shared/posts/status.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Empty } from '../../ui/states.tsx';
import { HandOver } from './hand-over.tsx';

export function Reminder({ post, delivery }: { post: PostView; delivery: DeliveryView }) {
  const timeZone = useTimeZone();
  const { all, current } = useWorkspaces();
  const mark = useMutation({
    mutationFn: (shared: boolean) =>
      api('PUT /api/posts/:id/shared', { params: { id: post.id }, body: { shared } }),
    onSettled: () => refresh('GET /api/posts/:id', 'GET /api/posts/scheduled'),
  });
  const isShared = delivery.state === 'shared';
  const time = formatTime(delivery.scheduledTime, timeZone);

  if (!isShared && isUnapproved(post.approval))
    return <NothingToShare title="This post is not ready to share" advice={HOLD_REASONS.approval} />;
  if (!isShared && delivery.state !== 'reminded') {
    const status = deliveryStatus(delivery);
    const why =
      status === 'scheduled' ? `Its reminder comes on ${time}.` : explainDelivery(delivery, timeZone);
    return (
      <NothingToShare title="This post is not ready to share" advice={`${STATUS_LOOKS[status][0]}. ${why}`} />
    );
  }
  return (
    <div className="mx-auto max-w-md space-y-4">
      <div className="flex items-center gap-3">
        <NetworkIcon network="whatsapp" size="large" />
        <div className="min-w-0">
          <h1 className="text-xl font-extrabold tracking-tight">Share to your Status</h1>
          <p className="text-sm text-muted">
            {all.length > 1 && current && <b>{current.name} · </b>}
            {time}
          </p>
        </div>
      </div>
      {isShared && (
        <Alert tone="good" title="Shared by hand">
          <p>Chapisha cannot see your Status, so it takes your word.</p>
          <Button className="mt-2" busy={mark.isPending} onClick={() => mark.mutate(false)}>
            I did not share it
          </Button>
        </Alert>
      )}
      <ErrorAlert error={mark.error} title="That was not recorded." />
      <HandOver
        text={withOrderLine(delivery.text ?? post.postText, delivery.orderLine)}
        media={delivery.media ?? post.media}
        isShared={isShared}
        isMarking={mark.isPending}
        onShared={() => mark.mutate(true)}
      />
    </div>
  );
}

export function NothingToShare({ title, advice }: { title: string; advice: string }) {
  return (
    <Empty Icon={CalendarClock} title={title} advice={advice}>
      <ButtonLink to="/post-scheduler" variant="primary">
        Open the Scheduler
      </ButtonLink>
    </Empty>
  );
}
