import { CloudUpload } from 'lucide-react';
import { useId, useState } from 'react';
import { countOf } from '../../../../domain/text/words.ts';
import { useTimeZone } from '../../../shared/session/session.ts';
import { useWorkspaces } from '../../../shared/workspace/use-workspaces.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { formatTime } from '../../../ui/format-time.ts';
import { removeWaiting, type Waiting } from './outbox.ts';

export function WaitingList({ posts }: { posts: Waiting[] }) {
  const titleId = useId();
  const [discarding, setDiscarding] = useState<Waiting>();
  const close = () => setDiscarding(undefined);
  return (
    <section aria-labelledby={titleId} className="card px-4 pt-3 pb-1 text-sm">
      <h2 id={titleId} aria-live="polite" className="flex items-center gap-2 font-bold">
        <CloudUpload size={18} className="shrink-0 text-accent" />
        {countOf(posts.length, 'post')} waiting on this device
      </h2>
      {posts.some(({ refusal }) => !refusal) && (
        <p className="mt-1 text-muted">Sent as soon as Chapisha is open with a signal.</p>
      )}
      <ul className="max-h-64 divide-y divide-line overflow-y-auto">
        {posts.map((post) => (
          <Row key={post.id} post={post} onDiscard={() => setDiscarding(post)} />
        ))}
      </ul>
      {discarding && (
        <Dialog title="Discard this post?" onClose={close}>
          <p className="rounded-xl bg-sunken p-3 whitespace-pre-wrap">{textOf(discarding)}</p>
          {discarding.submission.unanswered && (
            <p className="mt-3 text-muted">
              A try at sending it got no answer. If it did arrive, cancel it in the Scheduler too.
            </p>
          )}
          <DialogActions onClose={close} closeLabel="Keep it">
            <Button
              variant="danger"
              onClick={() => {
                removeWaiting(discarding.id);
                close();
              }}
            >
              Discard
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </section>
  );
}

function Row({ post, onDiscard }: { post: Waiting; onDiscard: () => void }) {
  const timeZone = useTimeZone();
  const { all, current } = useWorkspaces();
  const { edits, workspace } = post.submission;
  const other = all.find(({ id }) => id === workspace && id !== current?.id);
  const query = new URLSearchParams({
    waiting: post.id,
    ...(edits && { post: edits.id }),
    ...(other && { workspace: other.id }),
  });
  return (
    <li className="flex items-center py-1.5">
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold">{textOf(post)}</p>
        <p className={`text-xs ${post.refusal ? 'font-semibold text-bad' : 'text-muted'}`}>
          {other && `${other.name} · `}
          {post.refusal ? `Not saved. ${post.refusal}` : planOf(post, timeZone)}
        </p>
      </div>
      <ButtonLink
        variant="quiet"
        size="compact"
        to={`/compose?${query.toString()}`}
        reloadDocument={Boolean(other)}
      >
        Edit
      </ButtonLink>
      <Button variant="quiet" size="compact" onClick={onDiscard}>
        Discard
      </Button>
    </li>
  );
}

const textOf = ({ submission }: Waiting) => submission.content.text.trim() || 'A post without shared text';

function planOf({ submission: { content, atNextSlot } }: Waiting, timeZone: string): string {
  if (content.draft) return 'As a draft';
  if (atNextSlot) return 'For the next free slot';
  if (content.scheduledTime === 'now') return 'To post at once';
  return content.scheduledTime
    ? `For ${formatTime(content.scheduledTime, timeZone)}`
    : 'Changes to a saved post';
}
