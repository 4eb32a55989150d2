import { Check, MessageSquare } from 'lucide-react';
import type { QueuedPost } from '../../../contract/approvals.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { actorName } from '../../shared/posts/history.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { AltTexts } from './alt-texts.tsx';
import { approve, useVerdict } from './use-verdict.ts';

interface Props {
  post: QueuedPost;
  now: number;
  isPicked: boolean;
  onPick: () => void;
  onOpen: () => void;
}

export function QueueCard({ post, now, isPicked, onPick, onOpen }: Props) {
  const { approval, author, verdict, comments, scheduledTime } = post;
  const time = formatTime(scheduledTime, useTimeZone());
  const mayApprove = useMay('editor');
  const deciding = useVerdict();
  const open = post.deliveries.filter(({ editable, mendable }) => editable || mendable === 'thread');
  const hasTime = post.deliveries.some(({ state }) => state === 'scheduled');
  const mayChange = useMayChange(post);
  const accounts = new Set(
    open.map(({ channelName, network }) => channelName ?? NETWORK_NAMES[network].short),
  );
  // Every account's words and files, so that nothing is approved unseen.
  const texts = open.flatMap(({ text, options: { title, thread = [], firstComment, link } }) => [
    title,
    text ?? post.postText,
    ...thread,
    firstComment,
    link,
  ]);
  const files = new Map(open.flatMap(({ media }) => media ?? post.media).map((file) => [file.id, file]));

  return (
    <li className="card flex flex-col gap-3 p-4 has-checked:border-accent">
      <label className="flex min-h-11 items-center gap-3">
        {mayApprove && (
          <input type="checkbox" className="size-5 shrink-0" checked={isPicked} onChange={onPick} />
        )}
        <span className="min-w-0 flex-1 text-sm">
          <b className="block">{hasTime ? time : 'Needs a time'}</b>
          <span className="block truncate text-muted">
            {[author, ...accounts].filter(Boolean).join(' · ')}
          </span>
        </span>
        <span className="flex gap-1">
          {[...new Set(open.map(({ network }) => network))].map((network) => (
            <NetworkIcon key={network} network={network} size="small" />
          ))}
        </span>
      </label>
      {[...new Set(texts.filter((text) => text?.trim()))].map((text, index) => (
        <p
          key={text}
          dir="auto"
          className={`text-sm leading-relaxed wrap-anywhere whitespace-pre-wrap ${index > 0 ? 'border-l-2 border-line pl-3' : ''}`}
        >
          {text}
        </p>
      ))}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {[...files.values()].map((file) => (
          <Thumbnail key={file.id} item={file} className="size-20 rounded-xl object-cover" />
        ))}
      </div>
      <AltTexts files={[...files.values()]} />
      {verdict && approval === 'changes' && (
        <Alert tone="warn" title={`${actorName(verdict)} asks for a change`}>
          <p className="wrap-anywhere whitespace-pre-wrap">{verdict.note}</p>
        </Alert>
      )}
      {verdict && approval === 'approved' && (
        <p className="text-sm font-semibold text-good">Approved by {actorName(verdict)}</p>
      )}
      <div className="mt-auto flex flex-wrap items-center justify-end gap-2">
        {!hasTime && mayChange && <ButtonLink to={`/compose?post=${post.id}`}>Give it a time</ButtonLink>}
        {hasTime && Date.parse(scheduledTime) < now && (
          <span className="mr-auto max-sm:w-full">
            <Badge tone="warn">Time passed</Badge>
          </span>
        )}
        <Button onClick={onOpen}>
          Open
          {comments > 0 && (
            <>
              <MessageSquare aria-label="Team notes:" />
              {comments}
            </>
          )}
        </Button>
        {mayApprove && approval === 'pending' && (
          <Button busy={deciding.isPending} onClick={() => deciding.mutate(approve([post]))}>
            <Check />
            Approve
          </Button>
        )}
      </div>
    </li>
  );
}
