import { useMutation } from '@tanstack/react-query';
import { Send, Sparkles } from 'lucide-react';
import { useRef } from 'react';
import type { InboxItem } from '../../../contract/inbox.ts';
import { unfilledBlank } from '../../../domain/answers/saved-replies.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/fields.tsx';
import { Segments } from '../../ui/segments.tsx';
import { useNow } from '../../ui/use-now.ts';
import { GapNotes } from './bubbles.tsx';
import { ReplyError } from './reply-error.tsx';
import { SavedReplies } from './saved-replies.tsx';
import type { Draft } from './use-draft.ts';
import { useReply, type OnChange } from './use-item-change.ts';
import { nameOf, timeLeft } from './words.ts';

const WAYS = [
  ['public', 'In public'],
  ['private', 'Privately'],
] as const;
const TELL_TEAM_EVERY = 25 * SECOND;

export function ReplyBox({ item, draft, onChange }: { item: InboxItem; draft: Draft; onChange: OnChange }) {
  const { id, can, kind } = item;
  const { text, isPrivate, request, setTyped } = draft;
  const now = useNow();
  const model = useMutation({
    mutationFn: () =>
      api('POST /api/inbox/:id/draft', { ...request, body: { ...request.body, useModel: true } }),
    onSuccess: (answer) => setTyped({ text: answer.draft.text }),
  });
  const reply = useReply(item, (changed) => {
    // A refusal by the network leaves the words here to be mended.
    if (changed.replies.at(-1)?.state !== 'failed') setTyped({ text: '' });
    onChange(changed);
  });
  const tellTeam = useTellTeam(id);

  const blank = unfilledBlank(text);
  const until = isPrivate ? can.replyPrivately?.until : can.reply?.until;
  const send = (anyway = false) => reply.mutate({ text, private: isPrivate, anyway });

  return (
    <Form className="space-y-3" onSubmit={() => send()}>
      <ProductChoice value={draft.productId ?? ''} onChoose={draft.chooseProduct} />
      {can.reply && can.replyPrivately ? (
        <Segments
          legend="Reply"
          value={isPrivate ? 'private' : 'public'}
          choices={WAYS}
          onChoose={(way) => setTyped({ isPrivate: way === 'private' })}
        />
      ) : (
        // After the one private reply the next is public, which must not come as a surprise.
        kind !== 'message' && (
          <p className="text-sm font-semibold">Reply {isPrivate ? 'privately' : 'in public'}</p>
        )
      )}
      <div className="space-y-1.5">
        <textarea
          aria-label="Your reply"
          placeholder={`Write to ${nameOf(item)}`}
          dir="auto"
          rows={3}
          value={text}
          onFocus={tellTeam}
          onChange={({ target }) => {
            setTyped({ text: target.value });
            tellTeam();
          }}
          className="control field-sizing-content max-h-52 min-h-22 scroll-mb-28"
        />
        <GapNotes gaps={draft.gaps} />
        {until && (
          <p className="text-xs text-muted">
            <b>{timeLeft(until, now)}</b>
            {kind === 'message' ? ' to reply.' : ' to send the one private reply that a comment allows.'}
          </p>
        )}
      </div>
      {blank && <Alert tone="warn">{blankAdvice(blank, Boolean(draft.productId))}</Alert>}
      <PlanErrorAlert error={model.error} />
      <ReplyError reply={reply} onAnyway={() => send(true)} />
      <div className="flex gap-2">
        <SavedReplies text={text} fillings={draft.fillings} onUse={(saved) => setTyped({ text: saved })} />
        {draft.hasModel && (
          <Button
            size="compact"
            aria-label="Draft with AI"
            busy={model.isPending}
            onClick={() => model.mutate()}
          >
            <Sparkles />
            AI
          </Button>
        )}
        <Button
          type="submit"
          variant="primary"
          className="ml-auto"
          busy={reply.isPending}
          disabled={!text.trim() || blank !== undefined || draft.isOutdated}
        >
          <Send />
          Send
        </Button>
      </div>
    </Form>
  );
}

function blankAdvice(blank: string, hasProduct: boolean): string {
  if (/link/i.test(blank)) return `This reply has no order link, so write over ${blank}.`;
  return hasProduct
    ? `That product has no price, so write over ${blank}.`
    : `Choose the product, or write over ${blank}.`;
}

function ProductChoice({ value, onChoose }: { value: string; onChoose: (id: string) => void }) {
  const products = useApi('GET /api/products').data?.products ?? [];
  if (products.length === 0) return null;
  return (
    <label className="flex items-center gap-3 text-sm font-semibold">
      About
      <select className="control font-normal" value={value} onChange={({ target }) => onChoose(target.value)}>
        <option value="">Choose a product</option>
        {products.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function useTellTeam(id: string): () => void {
  const toldAt = useRef(0);
  return () => {
    if (Date.now() - toldAt.current < TELL_TEAM_EVERY) return;
    toldAt.current = Date.now();
    // Sending is checked again by the server, so a lost call costs only the early warning.
    api('POST /api/inbox/:id/answering', { params: { id } }).catch(() => {});
  };
}
