import { Check, Pencil, Reply, Send, Undo2 } from 'lucide-react';
import { useEffect, type MouseEvent } from 'react';
import type { AnswerDraft } from '../../../contract/answers.ts';
import type { InboxItem } from '../../../contract/inbox.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { GapNotes, ReplyBubble, VisitorWords } from './bubbles.tsx';
import { ItemPicture } from './item-picture.tsx';
import { ItemSale } from './item-sale.tsx';
import { ReplyError } from './reply-error.tsx';
import type { Row } from './use-inbox.ts';
import { useItemChange, useReply, type OnChange } from './use-item-change.ts';
import { KIND_NAMES, nameOf, QUESTION_NAMES, timeAgo, timeLeft } from './words.ts';

const MESSAGES_SHOWN = 3;

interface Props {
  row: Row;
  draft: AnswerDraft | undefined;
  now: Date;
  isOpened: boolean;
  /** The workspace has both real and simulated accounts. */
  isMixed: boolean;
  onOpen: () => void;
  onChange: OnChange;
}

export function ItemCard({ row, draft, now, isOpened, isMixed, onOpen, onChange }: Props) {
  const { lead: item, items } = row;
  const { state, post, can, answering } = item;
  const mayAnswer = useMay('editor');
  const lastReply = item.replies.at(-1);
  const until = item.kind === 'message' ? can.replyPrivately?.until : undefined;
  const shown = items.length > 1 ? items.slice(-MESSAGES_SHOWN) : [item];
  useFollowSending(item, onChange);

  return (
    <li className={`card space-y-2.5 p-3 sm:p-4 ${isOpened ? 'lg:border-accent' : ''}`}>
      <button type="button" onClick={onOpen} className="flex w-full items-start gap-3.5 rounded-xl text-left">
        <ItemPicture item={item} />
        <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
          <span className="flex items-baseline gap-2 text-sm">
            <b className="truncate font-semibold">{nameOf(item)}</b>
            <span className="ml-auto shrink-0 text-xs text-muted">{timeAgo(item.writtenAt, now)}</span>
          </span>
          {shown.map((one) => (
            <VisitorWords
              key={one.id}
              item={one}
              className={`line-clamp-4 ${state === 'open' ? 'font-semibold' : ''}`}
            />
          ))}
          <span className="truncate text-xs text-muted">
            <span className="sr-only">{NETWORK_NAMES[item.network].short} </span>
            {KIND_NAMES[item.kind]} {post?.text ? `on “${post.text}”` : `to ${item.account}`}
          </span>
        </span>
      </button>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {state === 'open' && until && <Badge tone="warn">{timeLeft(until, now)} to reply</Badge>}
        {state === 'open' && answering && <Badge tone="info">{answering} is answering</Badge>}
        {state === 'open' &&
          !draft?.text &&
          item.asks.map((question) => (
            <Badge key={question} tone="accent">
              {QUESTION_NAMES[question]}
            </Badge>
          ))}
        {state === 'done' && <Badge>Done</Badge>}
        {item.hidden && <Badge>Hidden</Badge>}
        {isMixed && <Badge>{item.sandbox ? 'Sandbox' : 'Real account'}</Badge>}
      </div>
      {lastReply && <ReplyBubble reply={lastReply} {...{ item, now }} />}
      {state === 'open' && item.whyNoReply && <p className="text-xs text-muted">{item.whyNoReply}</p>}
      {mayAnswer && <CardActions {...{ row, draft, onOpen, onChange }} />}
    </li>
  );
}

function CardActions({
  row: { lead: item, items },
  draft,
  onOpen,
  onChange,
}: Omit<Props, 'now' | 'isOpened' | 'isMixed'>) {
  const [reply, change] = [useReply(item, onChange), useItemChange(item, onChange, items)];
  const mayReply = item.whyNoReply === null;
  // After a reply that may have arrived, the next is not offered with one tap.
  const isInDoubt = item.replies.some(({ state }) => state === 'unconfirmed' || state === 'sending');
  const ready = mayReply && !isInDoubt && draft?.text ? draft : undefined;
  const send = (anyway = false) =>
    ready && reply.mutate({ text: ready.text, private: ready.private, anyway });
  // The buttons change under the finger, where the second half of a double tap would land.
  const once = (act: () => void) => (event: MouseEvent) => event.detail <= 1 && act();

  if (item.state !== 'open')
    return (
      <div className="flex justify-end gap-2 empty:hidden">
        {item.asks.length > 0 && <ItemSale item={item} productId={draft?.productId} />}
        {item.state === 'done' && (
          <Button
            size="compact"
            busy={change.isPending}
            onClick={once(() => change.mutate({ state: 'open' }))}
          >
            <Undo2 />
            Reopen
          </Button>
        )}
      </div>
    );
  return (
    <>
      {ready && (
        <div className="space-y-1 rounded-xl border border-dashed border-edge/60 px-3 py-2">
          <p className="text-xs font-semibold text-muted">
            Ready answer{ready.private && item.kind !== 'message' && ', as a private message'}
          </p>
          <p className="text-sm wrap-anywhere">{ready.text}</p>
          <GapNotes gaps={ready.gaps} />
        </div>
      )}
      <ReplyError reply={reply} onAnyway={() => send(true)} />
      <ErrorAlert error={change.error} />
      <div className="flex gap-2">
        <Button
          variant="quiet"
          size="compact"
          className="mr-auto"
          busy={change.isPending}
          onClick={once(() => change.mutate({ state: 'done' }))}
        >
          <Check />
          Done
        </Button>
        {mayReply && (
          <Button size="compact" className="px-3.5" onClick={onOpen}>
            {ready ? <Pencil /> : <Reply />}
            {ready ? 'Edit' : 'Reply'}
          </Button>
        )}
        {ready && (
          <Button variant="primary" busy={reply.isPending} onClick={once(send)}>
            <Send />
            Send
          </Button>
        )}
      </div>
    </>
  );
}

/** An answered item has left the list of open ones, so nothing else would tell how its reply ended. */
function useFollowSending({ id, replies }: InboxItem, onChange: OnChange): void {
  const isSending = replies.some(({ state }) => state === 'sending');
  const { data, isFetchedAfterMount } = useApi(
    'GET /api/inbox/:id',
    { params: { id } },
    { enabled: isSending, refetchInterval: 3 * SECOND },
  );
  const settled =
    isSending &&
    isFetchedAfterMount &&
    data?.item.replies.length === replies.length &&
    data.item.replies.every(({ state }) => state !== 'sending') &&
    data.item;
  useEffect(() => {
    if (settled) onChange(settled);
  }, [settled, onChange]);
}
