import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import type { Hold, PostStatus } from '../../../domain/delivery.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatTime } from '../../ui/format-time.ts';
import type { Tone } from '../../ui/tones.ts';

const LOOKS: Record<PostStatus, [label: string, tone: Tone]> = {
  draft: ['Draft', 'neutral'],
  scheduled: ['Scheduled', 'info'],
  held: ['Held', 'warn'],
  sending: ['Sending', 'accent'],
  processing: ['Processing', 'accent'],
  published: ['Posted', 'good'],
  partial: ['Partly posted', 'warn'],
  failed: ['Failed', 'bad'],
  unconfirmed: ['Unconfirmed', 'warn'],
  cancelled: ['Cancelled', 'neutral'],
};

const HOLD_REASONS: Record<Hold, string> = {
  approval: 'Waiting for approval.',
  reconnect: 'Waiting for the account to be connected again.',
  plan: 'Waiting for a plan that covers this account.',
  paused: 'Posting is paused.',
  late: 'Its time passed long ago, so it waits for your word.',
};

export function StatusBadge({ post: { status, deliveries } }: { post: PostView }) {
  const [label, tone] = LOOKS[status];
  const published = deliveries.filter(({ state }) => state === 'published').length;
  return (
    <Badge tone={tone}>
      {status === 'partial' ? `${published} of ${deliveries.length} published` : label}
    </Badge>
  );
}

/** What there is to say about a delivery beyond its state, if anything. */
export function explain(
  { state, holds, problem, nextAttemptAt, publishedAt, late, channelId }: DeliveryView,
  timeZone: string,
): string | undefined {
  if (state === 'published')
    return late && publishedAt ? `Went out late, on ${formatTime(publishedAt, timeZone)}.` : undefined;
  if (state === 'draft' && !channelId) return 'No account was connected when this was saved.';
  if (holds.length > 0)
    return [problem, ...holds.map((hold) => HOLD_REASONS[hold])].filter(Boolean).join(' ');
  if (state === 'sending' && problem) return `${problem} Checking whether it arrived.`;
  if (state === 'scheduled' && problem && nextAttemptAt)
    return `${problem} Trying again on ${formatTime(nextAttemptAt, timeZone)}.`;
  return problem ?? undefined;
}
