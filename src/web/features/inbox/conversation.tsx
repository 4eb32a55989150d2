import { Check, ExternalLink, Eye, EyeOff, Heart, Undo2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { InboxItem } from '../../../contract/inbox.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useNow } from '../../ui/use-now.ts';
import { ReplyBubble, VisitorWords } from './bubbles.tsx';
import { ItemPicture } from './item-picture.tsx';
import { ItemSale } from './item-sale.tsx';
import { ReplyBox } from './reply-box.tsx';
import { useDraft } from './use-draft.ts';
import { useItemChange, type OnChange } from './use-item-change.ts';
import { KIND_NAMES, nameOf } from './words.ts';

interface Props {
  id: string;
  onChange: OnChange;
  onSold: (() => void) | undefined;
}

/** One item with what was said around it, and everything that can be done with it. */
export default function Conversation({ id, onChange, onSold }: Props) {
  const query = useApi('GET /api/inbox/:id', { params: { id } }, { refetchInterval: 5 * SECOND });
  return (
    <Loaded query={query} what="the conversation">
      {({ item, conversation }) => (
        <div className="space-y-4">
          <About item={item} />
          <Thread items={conversation} />
          <IfMay least="editor">
            <Answering {...{ item, conversation, onChange, onSold }} />
          </IfMay>
        </div>
      )}
    </Loaded>
  );
}

function About({ item }: { item: InboxItem }) {
  const { kind, account, post, sandbox } = item;
  const [network, url] = [NETWORK_NAMES[item.network].short, item.url ?? post?.url];
  return (
    <div className="flex items-start gap-3.5">
      <ItemPicture item={item} />
      <div className="min-w-0 flex-1 text-sm">
        <p className="truncate font-bold">{nameOf(item)}</p>
        <p className="text-xs text-muted">
          {KIND_NAMES[kind]} to {account} on {network}
          {sandbox && ' (sandbox)'}
        </p>
        {post?.text && <p className="mt-1 line-clamp-2 text-xs wrap-anywhere text-muted">“{post.text}”</p>}
      </div>
      {url && (
        <a
          href={url}
          target="_blank"
          rel="noreferrer"
          aria-label={`Open in ${network}`}
          title={`Open in ${network}`}
          className={buttonClass({ variant: 'quiet', size: 'compact' })}
        >
          <ExternalLink />
        </a>
      )}
    </div>
  );
}

function Thread({ items }: { items: InboxItem[] }) {
  const [now, timeZone] = [useNow(), useTimeZone()];
  return (
    // Reversed, so that it opens at its end without a script.
    <div
      role="log"
      aria-label="Conversation"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
      tabIndex={0}
      className="flex max-h-[32dvh] flex-col-reverse overflow-y-auto rounded-xl"
    >
      <div className="space-y-2">
        {items.map((item) => (
          <Fragment key={item.id}>
            <div className="w-fit max-w-[92%] rounded-2xl rounded-bl-md bg-sunken px-3 py-2">
              <VisitorWords item={item} className="block" />
              <p className="mt-1 text-xs text-muted">
                {formatTime(item.writtenAt, timeZone)}
                {item.hidden && ' · Hidden'}
              </p>
            </div>
            {item.replies.map((reply) => (
              <ReplyBubble key={reply.id} {...{ reply, item, now }} />
            ))}
          </Fragment>
        ))}
      </div>
    </div>
  );
}

interface AnsweringProps extends Omit<Props, 'id'> {
  item: InboxItem;
  conversation: InboxItem[];
}

function Answering({ item, conversation, onChange, onSold }: AnsweringProps) {
  const draft = useDraft(item);
  return (
    <>
      {item.answering && <Alert tone="warn">{item.answering} is writing an answer now.</Alert>}
      {item.whyNoReply ? (
        <Alert tone="info">{item.whyNoReply}</Alert>
      ) : (
        <ReplyBox {...{ item, draft, onChange }} />
      )}
      <Actions {...{ item, conversation, onChange }}>
        <ItemSale item={item} productId={draft.productId} onRecorded={onSold} />
      </Actions>
    </>
  );
}

function Actions({
  item,
  conversation,
  onChange,
  children,
}: Omit<AnsweringProps, 'onSold'> & { children: ReactNode }) {
  const { state, liked, hidden, can } = item;
  const others = conversation.filter((one) => one.kind === 'message' && one.state === 'open');
  const change = useItemChange(item, onChange, others);
  // Sellers hide a buyer's question to answer it privately, so that one stays open.
  const closesOnHiding = !hidden && state === 'open' && item.asks.length === 0;
  const quiet = { variant: 'quiet', size: 'compact', disabled: change.isPending } as const;
  return (
    <div className="space-y-2 border-t border-line pt-3">
      <ErrorAlert error={change.error} />
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <Button {...quiet} onClick={() => change.mutate({ state: state === 'open' ? 'done' : 'open' })}>
          {state === 'open' ? <Check /> : <Undo2 />}
          {state === 'open' ? 'Done' : 'Reopen'}
        </Button>
        {can.like && (
          <Button {...quiet} aria-pressed={liked} onClick={() => change.mutate({ liked: !liked })}>
            <Heart className={liked ? 'fill-accent text-accent' : ''} />
            Like
          </Button>
        )}
        {can.hide && (
          <Button
            {...quiet}
            onClick={() => change.mutate({ hidden: !hidden, ...(closesOnHiding && { state: 'done' }) })}
          >
            {hidden ? <Eye /> : <EyeOff />}
            {hidden ? 'Unhide' : 'Hide'}
          </Button>
        )}
        <span className="grid max-sm:w-full sm:ml-auto">{children}</span>
      </div>
    </div>
  );
}
