import { Ban, CalendarClock, Copy, MessageSquare, Pencil, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { isUnsent, type Outcome } from '../../../domain/posts/delivery.ts';
import { partsOf } from '../../../domain/posts/parts.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { hasGoneOut, PostAgain } from '../../shared/post-again/post-again.tsx';
import { History } from '../../shared/posts/history.tsx';
import { DeliveryBadge, explainAll } from '../../shared/posts/status.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { useMay, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import { DeliveryNote } from './delivery-note.tsx';
import { isStale, StaleRemedy } from './stale-remedy.tsx';
import { usePostChange } from './use-post-change.ts';

const ChangePublished = lazyDialog('Edit or delete', () => import('./change-published.tsx'));

const OUTCOME_LABELS: Record<Outcome, string> = {
  published: 'Posted',
  part: 'Thread',
  processing: 'Being processed',
  retry: 'Not sent',
  unknown: 'No clear answer',
  'not-arrived': 'Did not arrive',
  held: 'Held',
  failed: 'Failed',
  unconfirmed: 'Unconfirmed',
  decided: 'You chose',
  reminded: 'Reminder sent',
  shared: 'Shared by hand',
  edited: 'Edited',
  deleted: 'Deleted',
};

const accountOf = ({ network, channelName }: DeliveryView) =>
  [channelName, NETWORK_NAMES[network].short].filter(Boolean).join(' on ');

interface Props {
  post: PostView;
  moreActions: ReactNode;
  onPickTime: () => void;
  onClose: () => void;
}

/** Everything that can be done with a post, and what has happened to it on each account. */
export function PostDetails({ post, moreActions, onPickTime, onClose }: Props) {
  const change = usePostChange();
  const navigate = useNavigate();
  const params = { id: post.id };
  const [timeZone, worksAlone] = [useTimeZone(), useWorksAlone()];
  const note = explainAll(post.deliveries, timeZone);
  const [mayWrite, mayChange] = [useMay('contributor'), useMayChange(post)];
  const unsent = mayChange ? post.deliveries.filter(isUnsent) : [];
  const isSplit = partsOf(post.postText, post.deliveries).length > 1;
  const run = (call: () => Promise<{ message: string }>) => () => change.mutate(call, { onSettled: onClose });
  const actions = [
    {
      label: 'Edit',
      Icon: Pencil,
      applies: unsent.some(({ editable }) => editable),
      act: () => void navigate(`/compose?post=${post.id}`),
    },
    {
      label: post.status === 'draft' ? 'Schedule' : 'Reschedule',
      Icon: CalendarClock,
      applies: unsent.length > 0,
      act: onPickTime,
    },
    {
      label: 'Post now',
      Icon: Send,
      applies: unsent.length > 0,
      act: run(() => api('POST /api/posts/:id/schedule', { params, body: {} })),
      asks: {
        question: 'Send this post now?',
        says: `It goes to ${unsent.map(accountOf).join(', ')}, where everyone sees it at once.`,
      },
    },
    {
      label: 'Duplicate',
      Icon: Copy,
      applies: mayWrite,
      act: run(() => api('POST /api/posts/:id/duplicate', { params })),
    },
    {
      label: 'Team notes',
      Icon: MessageSquare,
      applies: !worksAlone,
      act: () => void navigate(`/approvals?post=${post.id}`),
    },
    {
      label: 'Cancel post',
      Icon: Ban,
      applies: unsent.some(({ state }) => state !== 'cancelled'),
      act: run(() => api('POST /api/posts/:id/cancel', { params })),
    },
  ];

  return (
    <Dialog title="Post details" onClose={onClose}>
      {!isSplit && post.status !== 'draft' && (
        <p className="mb-2 text-sm font-bold">{formatTime(post.scheduledTime, timeZone)}</p>
      )}
      {!isSplit && <p className="text-sm leading-relaxed whitespace-pre-wrap">{post.postText}</p>}
      {note && <p className="mt-2 text-sm text-muted">{note}</p>}
      {mayChange && isStale(post) && (
        <div className="mt-3">
          <StaleRemedy post={post} />
        </div>
      )}
      <div className="mt-4 grid grid-cols-2 gap-2">
        {hasGoneOut(post) && <PostAgain postId={post.id} />}
        {actions
          .filter(({ applies }) => applies)
          .map(({ label, Icon, act, asks }) =>
            asks ? (
              <ConfirmButton
                key={label}
                size="compact"
                disabled={change.isPending}
                {...asks}
                verb={label}
                tone="primary"
                onConfirm={act}
              >
                <Icon />
                {label}
              </ConfirmButton>
            ) : (
              <Button key={label} size="compact" disabled={change.isPending} onClick={act}>
                <Icon />
                {label}
              </Button>
            ),
          )}
        {moreActions}
      </div>
      {post.deliveries.map((delivery) => (
        <DeliveryDetails key={delivery.id} {...{ post, delivery, isSplit }} isExplained={note !== ''} />
      ))}
      <FoldedHistory postId={post.id} />
      <DialogActions onClose={onClose} closeLabel="Close" />
    </Dialog>
  );
}

function FoldedHistory({ postId }: { postId: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      className="mt-4 border-t border-line"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="cursor-pointer py-3 text-sm font-semibold">History</summary>
      {isOpen && <History postId={postId} />}
    </details>
  );
}

interface DeliveryProps {
  post: PostView;
  /** Its accounts differ in their day or their words, so each shows its own. */
  isSplit: boolean;
  delivery: DeliveryView;
  isExplained: boolean;
}

function DeliveryDetails({ post, delivery, isSplit, isExplained }: DeliveryProps) {
  const timeZone = useTimeZone();
  const { network, channelName, attempts, log, scheduledTime } = delivery;
  const [isChanging, setChanging] = useState(false);
  const mayChange = useMay('editor') && delivery.state === 'published';
  const text = delivery.text ?? (isSplit ? post.postText : null);
  return (
    <section className="mt-4 space-y-2 border-t border-line pt-4 text-sm">
      <div className="flex items-center gap-2">
        <NetworkIcon network={network} size="small" />
        <h3 className="min-w-0 flex-1 font-semibold">
          {channelName ?? NETWORK_NAMES[network].card}
          {delivery.sandbox && <span className="font-normal text-muted"> (sandbox)</span>}
        </h3>
        <DeliveryBadge delivery={delivery} />
      </div>
      {isSplit && <p className="text-muted">{formatTime(scheduledTime, timeZone)}</p>}
      {text !== null && <p className="rounded-xl bg-sunken p-3 whitespace-pre-wrap">{text}</p>}
      <DeliveryNote post={post} delivery={delivery} isOneOfSeveral={false} isExplained={isExplained} />
      {mayChange && (
        <Button size="compact" className="w-full" onClick={() => setChanging(true)}>
          <Pencil />
          Edit or delete
        </Button>
      )}
      {isChanging && <ChangePublished {...{ post, delivery }} onClose={() => setChanging(false)} />}
      {log.length > 0 && (
        <>
          <h4 className="font-semibold">{attempts > 0 ? countOf(attempts, 'attempt') : 'Earlier'}</h4>
          <ol className="space-y-2 border-l-2 border-line pl-3">
            {log.map(({ at, outcome, detail }, index) => (
              <li key={index}>
                <time dateTime={at} className="block text-xs text-muted">
                  {formatTime(at, timeZone)}
                </time>
                {[OUTCOME_LABELS[outcome], detail].filter(Boolean).join(': ')}
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
