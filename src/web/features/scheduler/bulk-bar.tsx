import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { isReviewable } from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api, causeOf, type Input } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { useMay, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';
import { BULK_ACTIONS, type BulkAction, type Touches } from './bulk-actions.ts';
import { BulkSummary } from './bulk-summary.tsx';
import { TimeDialog } from './time-dialog.tsx';

interface Props {
  posts: PostView[];
  picked: string[];
  /** Picked posts that are on other pages. */
  elsewhere: PostView[];
  onPick: (ids: string[] | undefined) => void;
  onSendToClient: (ids: string[]) => void;
}

/** Acts on the picked posts that are on screen, but sends a client those of every page. Those that were refused stay picked. */
export function BulkBar({ posts, picked, elsewhere, onPick, onSendToClient }: Props) {
  const [asking, ask] = useState<BulkAction>();
  const [mayApprove, worksAlone] = [useMay('editor'), useWorksAlone()];
  const chosen = posts.filter(({ id }) => picked.includes(id));
  const idsWith = (touches: Touches) =>
    chosen.filter((post) => post.deliveries.some(touches)).map(({ id }) => id);
  const bulk = useMutation({
    mutationFn: (body: Input<'POST /api/posts/bulk'>['body']) => api('POST /api/posts/bulk', { body }),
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
      ask(undefined);
      return refresh('GET /api/posts/scheduled');
    },
  });
  const reviewable = [...elsewhere, ...chosen]
    .filter((post) => post.deliveries.some(isReviewable))
    .map(({ id }) => id);
  const actions = [
    ...BULK_ACTIONS.map((one) => ({
      label: one.label,
      applies: idsWith(one.touches).length > 0,
      act: () => ask(one),
    })),
    {
      label: 'Duplicate',
      applies: chosen.length > 0,
      act: () => bulk.mutate({ action: 'duplicate', ids: chosen.map(({ id }) => id) }),
    },
    {
      label: elsewhere.length > 0 ? `Send all ${reviewable.length} to client` : 'Send to client',
      applies: mayApprove && !worksAlone && reviewable.length > 0,
      act: () => onSendToClient(reviewable),
    },
  ];

  function confirmation({ action, label, touches, question, warning }: BulkAction) {
    const ids = idsWith(touches);
    const frame = { title: question(countOf(ids.length, 'post')), onClose: () => ask(undefined) };
    const summary = (
      <BulkSummary posts={chosen} touches={touches} showsTimes={action === 'schedule-drafts'} />
    );
    const seen = chosen.map(({ id, version }) => ({ id, version }));
    const act = (scheduledTime?: string) => bulk.mutate({ action, ids, scheduledTime, seen });
    return warning ? (
      <Dialog {...frame}>
        {summary}
        <p className="text-sm">{warning}</p>
        <DialogActions onClose={frame.onClose} closeLabel="Back">
          <Button
            variant={action === 'cancel' ? 'danger' : 'primary'}
            busy={bulk.isPending}
            onClick={() => act()}
          >
            {label}
          </Button>
        </DialogActions>
      </Dialog>
    ) : (
      <TimeDialog {...frame} initial="" busy={bulk.isPending} onChoose={act}>
        {summary}
      </TimeDialog>
    );
  }

  return (
    <section
      aria-label="Selected posts"
      className="stays-in-reach z-10 flex flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-2xl border border-line bg-surface px-4 py-2 shadow-float"
    >
      <CheckField
        checked={chosen.length === posts.length}
        onChange={({ target }) =>
          onPick([...elsewhere, ...(target.checked ? posts : [])].map(({ id }) => id))
        }
      >
        All on this page{' '}
        <span className="text-muted">
          ({chosen.length} selected{elsewhere.length > 0 && `, and ${elsewhere.length} on other pages`})
        </span>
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
      {asking && confirmation(asking)}
    </section>
  );
}
