import { Bot, Lock } from 'lucide-react';
import type { AnswerDraft } from '../../../contract/answers.ts';
import type { InboxItem, InboxReply } from '../../../contract/inbox.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { Link } from '../../ui/link.tsx';
import { ATTACHMENT_NAMES, GAP_NOTES, timeAgo } from './words.ts';

export function VisitorWords({ item, className = '' }: { item: InboxItem; className?: string }) {
  const { text, attachment, edited, network } = item;
  return (
    <span dir="auto" className={`wrap-anywhere whitespace-pre-wrap ${className}`}>
      {text}
      {edited && <span className="text-xs font-normal text-muted"> (edited)</span>}
      {attachment && (
        <i className="block text-sm font-normal text-muted">
          Sent {ATTACHMENT_NAMES[attachment]}, which shows only in {NETWORK_NAMES[network].short}.
        </i>
      )}
    </span>
  );
}

const TROUBLE: Partial<Record<InboxReply['state'], string>> = {
  failed: 'Not sent',
  unconfirmed: 'Not confirmed',
};

export function ReplyBubble({ reply, item, now }: { reply: InboxReply; item: InboxItem; now: Date }) {
  const { text, state, problem, automatic, by, writtenAt } = reply;
  const trouble = TROUBLE[state];
  const who = automatic ? 'Answered automatically' : (by ?? `In ${NETWORK_NAMES[item.network].short}`);
  return (
    <div
      className={`ml-auto w-fit max-w-[92%] rounded-2xl rounded-br-md px-3 py-2 text-sm ${trouble ? 'bg-bad-soft' : 'bg-accent-soft'}`}
    >
      <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
        {text}
      </p>
      <p className="mt-1 flex flex-wrap items-center gap-x-1 text-xs text-muted">
        {automatic && <Bot size={14} />}
        {reply.private && item.kind !== 'message' && <Lock size={12} aria-label="Private" />}
        {who} · {state === 'sending' ? 'Sending...' : timeAgo(writtenAt, now)}
      </p>
      {trouble && (
        <p role="alert" className="mt-1 text-xs text-bad">
          <b>{trouble}.</b> {problem}
        </p>
      )}
    </div>
  );
}

export function GapNotes({ gaps }: Pick<AnswerDraft, 'gaps'>) {
  return gaps.map((gap) => (
    <p key={gap} className="text-xs font-medium text-warn">
      {GAP_NOTES[gap].note}{' '}
      {GAP_NOTES[gap].toBrand && (
        <Link to="/brand" className="link">
          {GAP_NOTES[gap].toBrand}
        </Link>
      )}
    </p>
  ));
}
