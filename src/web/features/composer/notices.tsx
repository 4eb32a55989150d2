import { useLayoutEffect, useRef } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { countOf } from '../../../domain/text/words.ts';
import { ConnectLink } from '../../shared/workspace/connect-link.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import type { Draft } from './draft.ts';
import { draftOf } from './outgoing.ts';
import type { Saved } from './save.ts';
import type { DraftControls } from './use-draft.ts';

/** Takes the focus, since saving disables the form. It does so once per save, because emptying the text shows it again. */
export function SavedNotice({ saved, timeZone }: { saved: Saved | null | undefined; timeZone: string }) {
  const notice = useRef<HTMLDivElement>(null);
  const focusedFor = useRef<Saved>(null);
  useLayoutEffect(() => {
    if (!saved || saved === focusedFor.current) return;
    focusedFor.current = saved;
    notice.current?.focus({ preventScroll: true });
  }, [saved]);
  if (!saved) return null;

  const { message, post } = saved;
  const isDraft = post.status === 'draft';
  const needsAccount = post.deliveries.some(({ channelId }) => channelId === null);
  return (
    <div ref={notice} tabIndex={-1} className="rounded-xl">
      <Alert tone={post.status === 'held' ? 'warn' : 'good'} title={message}>
        {!isDraft && <p>{formatTime(post.scheduledTime, timeZone)}</p>}
        <p className="flex flex-wrap gap-x-4 *:py-3 *:font-bold *:underline -mb-3">
          <Link to={isDraft ? '/post-scheduler?show=drafts' : '/post-scheduler'}>
            See it in the Scheduler
          </Link>
          {post.approval === 'pending' && !isDraft && <Link to="/approvals">Open Approvals</Link>}
          {needsAccount && <ConnectLink otherwise="An editor can connect an account.">Connect</ConnectLink>}
        </p>
      </Alert>
    </div>
  );
}

interface EditProps {
  post: PostView;
  controls: DraftControls;
  timeZone: string;
}

export function EditNotices({ post, controls: { draft, keepMine, takeSaved }, timeZone }: EditProps) {
  const saved = draftOf(post);
  const scheduleNote =
    saved.timing === 'time'
      ? `It is set for ${formatTime(saved.time, timeZone)}.`
      : `It is ${post.status === 'cancelled' ? 'cancelled' : 'not scheduled'}.`;
  return (
    <>
      {post.deliveries.some(({ editable }) => !editable) && (
        <Alert tone="info">Only the accounts that this post has not gone to will get the changes.</Alert>
      )}
      {(draft.version ?? 0) < post.version ? (
        <Alert tone="warn" title="This post was saved again after you began these changes.">
          <p className="line-clamp-3">It now reads: “{saved.text}”</p>
          <p>{scheduleNote}</p>
          <div className="mt-2 flex flex-wrap gap-2">
            <Button onClick={keepMine}>Keep mine</Button>
            <Button onClick={takeSaved}>Use the saved one</Button>
          </div>
        </Alert>
      ) : (
        draft.hasFollowed && (
          <Alert tone="info" title="This post was changed after you began. Both changes are kept below.">
            {scheduleNote}
          </Alert>
        )
      )}
    </>
  );
}

const describe = ({ text, own, media }: Draft) =>
  [text, ...Object.values(own).map((one) => one?.text)].find((words) => words?.trim())?.trim() ??
  `A post with no text${media.length > 0 ? `, and ${countOf(media.length, 'file')}` : ''}`;

export function SetAside({ controls: { aside, resume, discard } }: { controls: DraftControls }) {
  if (aside.length === 0) return null;
  return (
    <section className="card px-4 pt-3 pb-1">
      <h2 className="text-sm font-semibold">Unfinished, on this device</h2>
      <ul className="divide-y divide-line">
        {aside.map((earlier, index) => (
          <li key={index} className="flex items-center text-sm">
            <span className="min-w-0 flex-1 truncate text-muted">{describe(earlier)}</span>
            <Button variant="quiet" size="compact" onClick={() => resume(earlier)}>
              Continue
            </Button>
            <ConfirmButton
              variant="quiet"
              size="compact"
              className="-mr-2.5"
              question="Discard this unfinished post?"
              says={<p className="line-clamp-6">{describe(earlier)}</p>}
              verb="Discard"
              onConfirm={() => discard(earlier)}
            >
              Discard
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
