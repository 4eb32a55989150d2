import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { deliveryStatus, holdReasons, type PostStatus } from '../../../domain/posts/delivery.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatTime } from '../../ui/format-time.ts';
import type { Tone } from '../../ui/tones.ts';
import { APPROVAL_LOOKS } from './approval-labels.ts';

export const STATUS_LOOKS: Record<PostStatus, [label: string, tone: Tone]> = {
  draft: ['Draft', 'neutral'],
  scheduled: ['Scheduled', 'info'],
  held: ['Held', 'warn'],
  sending: ['Sending', 'accent'],
  processing: ['Processing', 'accent'],
  published: ['Posted', 'good'],
  reminded: ['Ready to share', 'accent'],
  shared: ['Shared by hand', 'good'],
  partial: ['Partly posted', 'warn'],
  failed: ['Failed', 'bad'],
  unconfirmed: ['Unconfirmed', 'warn'],
  cancelled: ['Cancelled', 'neutral'],
  deleted: ['Deleted', 'neutral'],
};

export function StatusBadge({ post: { status, approval, deliveries } }: { post: PostView }) {
  const [label, tone] =
    status === 'held' && isUnapproved(approval) ? APPROVAL_LOOKS[approval] : STATUS_LOOKS[status];
  const published = deliveries.filter(({ state }) => state === 'published').length;
  return (
    <Badge tone={tone}>
      {status === 'partial' ? `${published} of ${deliveries.length} published` : label}
      {status === 'published' &&
        published < deliveries.length &&
        ` · ${deliveries.length - published} deleted`}
      {published > 0 && (status === 'reminded' || status === 'shared') && ` · ${published} posted`}
    </Badge>
  );
}

export function DeliveryBadge({ delivery }: { delivery: DeliveryView }) {
  const [label, tone] = STATUS_LOOKS[deliveryStatus(delivery)];
  return <Badge tone={tone}>{label}</Badge>;
}

/** What there is to say about a delivery beyond its state; empty if nothing. */
export function explainDelivery(delivery: DeliveryView, timeZone: string): string {
  const {
    state,
    holds,
    problem,
    warning,
    nextAttemptAt,
    publishedAt,
    late,
    channelId,
    partsPublished,
    partCount,
  } = delivery;
  return [
    partsPublished > 0 && partsPublished < partCount && `${partsPublished} of ${partCount} parts are live.`,
    state === 'draft' && !channelId && 'No account was connected when this was saved.',
    late && publishedAt && `Went out late, on ${formatTime(publishedAt, timeZone)}.`,
    !holds.includes('stale') && problem,
    warning,
    ...holdReasons(delivery),
    state === 'sending' && problem && nextAttemptAt && 'Checking whether it arrived.',
    state === 'scheduled' &&
      problem &&
      nextAttemptAt &&
      `Trying again on ${formatTime(nextAttemptAt, timeZone)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What holds for all of a post's several deliveries alike, so that it can be said once; else empty. */
export function explainAll(deliveries: DeliveryView[], timeZone: string): string {
  // An unconfirmed one keeps its own note, which tells whose buttons follow.
  if (deliveries.length < 2 || deliveries.some(({ state }) => state === 'unconfirmed')) return '';
  const [note = '', ...others] = deliveries.map((delivery) => explainDelivery(delivery, timeZone));
  return others.every((other) => other === note) ? note : '';
}
