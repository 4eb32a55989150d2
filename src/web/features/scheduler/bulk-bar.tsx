import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { isReviewable } from '../../../domain/approval.ts';
import { isUnsent } from '../../../domain/delivery.ts';
import { countOf } from '../../../domain/text.ts';
import { api, causeOf, type Input } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';
import { ShareDialog } from '../approvals/share-dialog.tsx';
import { useMay } from '../team/use-workspaces.ts';
import { isStale } from './stale-remedy.tsx';
import { TimeDialog } from './time-dialog.tsx';

type Change = Omit<Input<'POST /api/posts/bulk'>['body'], 'ids'>;

interface Props {
  posts: PostView[];
  picked: string[];
  onPick: (ids: string[] | undefined) => void;
}

/** Acts on the picked posts that are on screen. Those that were refused stay picked. */
export function BulkBar({ posts, picked, onPick }: Props) {
  const [asksTime, setAsksTime] = useState(false);
  const [sharing, setSharing] = useState<string[]>();
  const mayApprove = useMay('editor');
  const chosen = posts.filter(({ id }) => picked.includes(id));
  const deliveries = chosen.flatMap((post) => post.deliveries);
  const bulk = useMutation({
    mutationFn: (change: Change) =>
      api('POST /api/posts/bulk', { body: { ...change, ids: chosen.map(({ id }) => id) } }),
    onSuccess({ message, changed, refused }) {
      if (changed.length > 0) toast('good', message);
      if (refused.length > 0)
        toast(
          'bad',
          `${countOf(refused.length, 'post')} not changed.`,
          [...new Set(refused.map((one) => one.message))].join(' '),
        );
      onPick(refused.length > 0 ? refused.map(({ id }) => id) : undefined);
    },
    onError: (error) => toast('bad', 'The change did not finish.', causeOf(error)),
    onSettled() {
      setAsksTime(false);
      return refresh('GET /api/posts/scheduled');
    },
  });
  const hasUnsent = deliveries.some(isUnsent);
  const reviewable = chosen.filter((post) => post.deliveries.some(isReviewable)).map(({ id }) => id);
  const actions = [
    { label: 'Reschedule', applies: hasUnsent, act: () => setAsksTime(true) },
    { label: 'Post now', applies: hasUnsent, act: () => bulk.mutate({ action: 'schedule' }) },
    {
      label: 'Retry',
      applies: deliveries.some(({ state }) => state === 'failed'),
      act: () => bulk.mutate({ action: 'retry' }),
    },
    { label: 'Mend', applies: chosen.some(isStale), act: () => bulk.mutate({ action: 'mend' }) },
    { label: 'Duplicate', applies: chosen.length > 0, act: () => bulk.mutate({ action: 'duplicate' }) },
    {
      label: 'Send to client',
      applies: mayApprove && reviewable.length > 0,
      act: () => setSharing(reviewable),
    },
    { label: 'Cancel posts', applies: hasUnsent, act: () => bulk.mutate({ action: 'cancel' }) },
  ];

  return (
    <section
      aria-label="Selected posts"
      className="sticky bottom-3 z-10 flex flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-2xl border border-line bg-surface px-4 py-2 shadow-float"
    >
      <CheckField
        checked={chosen.length === posts.length}
        onChange={({ target }) => onPick(target.checked ? posts.map(({ id }) => id) : [])}
      >
        All on this page <span className="text-muted">({chosen.length} selected)</span>
      </CheckField>
      <div className="flex flex-wrap gap-2 empty:hidden max-md:w-full max-md:pb-2 max-md:*:grow">
        {actions
          .filter(({ applies }) => applies)
          .map(({ label, act }) => (
            <Button key={label} size="compact" disabled={bulk.isPending} onClick={act}>
              {label}
            </Button>
          ))}
      </div>
      {sharing && <ShareDialog postIds={sharing} onClose={() => setSharing(undefined)} />}
      {asksTime && (
        <TimeDialog
          title={`When should ${countOf(chosen.length, 'post')} go out?`}
          initial=""
          busy={bulk.isPending}
          onChoose={(scheduledTime) => bulk.mutate({ action: 'schedule', scheduledTime })}
          onClose={() => setAsksTime(false)}
        />
      )}
    </section>
  );
}
