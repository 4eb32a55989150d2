import { keepPreviousData } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import type { MessageView, WebhookView } from '../../../contract/webhooks.ts';
import { WEBHOOK_LOG_DAYS } from '../../../domain/automation/webhooks.ts';
import { capitalise, countOf } from '../../../domain/text/words.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Answer } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Segments } from '../../ui/segments.tsx';
import { useChange } from './use-change.ts';

const PAGE = 20;
const TONES = { waiting: 'warn', delivered: 'good', failed: 'bad' } as const;
const FILTERS = [
  ['all', 'All'],
  ['waiting', 'Waiting'],
  ['failed', 'Failed'],
] as const;

export function WebhookLog({ webhook, onClose }: { webhook: WebhookView; onClose: () => void }) {
  const params = { id: webhook.id };
  const [{ show, offset }, setView] = useState({ show: 'all' as (typeof FILTERS)[number][0], offset: 0 });
  const query = useApi(
    'GET /api/webhooks/:id/messages',
    { params, query: { limit: PAGE + 1, offset, ...(show !== 'all' && { state: show }) } },
    { placeholderData: keepPreviousData, refetchInterval: webhook.waiting > 0 && !webhook.off && 5 * SECOND },
  );
  const resending = useChange(() => api('POST /api/webhooks/:id/resend', { params }));

  return (
    <Dialog title="Log" wide onClose={onClose}>
      <p className="mb-3 truncate text-muted">{webhook.url}</p>
      <Segments
        legend="Show"
        value={show}
        choices={FILTERS}
        onChoose={(chosen) => setView({ show: chosen, offset: 0 })}
      />
      <Answer query={query}>
        {({ messages }) => (
          <>
            {messages.length === 0 && (
              <p className="py-6 text-muted">
                None in the last {WEBHOOK_LOG_DAYS} days. {show === 'all' && 'Test sends one now.'}
              </p>
            )}
            <ul className="mt-2 divide-y divide-line">
              {messages.slice(0, PAGE).map((message) => (
                <MessageRow key={message.id} message={message} />
              ))}
            </ul>
            <div className="flex gap-2">
              {offset > 0 && <Button onClick={() => setView({ show, offset: offset - PAGE })}>Newer</Button>}
              {messages.length > PAGE && (
                <Button onClick={() => setView({ show, offset: offset + PAGE })}>Older</Button>
              )}
            </div>
          </>
        )}
      </Answer>
      <DialogActions onClose={onClose} closeLabel="Close">
        {webhook.failed > 0 && (
          <Button variant="primary" busy={resending.isPending} onClick={() => resending.mutate()}>
            Send all failed again
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

function MessageRow({ message }: { message: MessageView }) {
  const { id, type, state, attempts, status, problem, createdAt, nextAttemptAt, body } = message;
  const timeZone = useTimeZone();
  const resending = useChange(() => api('POST /api/webhook-messages/:id/resend', { params: { id } }));
  return (
    <li>
      <details className="group">
        <summary className="flex min-h-11 cursor-pointer items-center gap-2 py-2">
          <span className="min-w-0 flex-1">
            <b>{type}</b>
            <span className="block text-xs text-muted">{formatTime(createdAt, timeZone)}</span>
            {problem && <span className="block text-bad">{problem}</span>}
          </span>
          <Badge tone={TONES[state]}>{capitalise(state)}</Badge>
          <ChevronDown size={18} className="shrink-0 text-muted group-open:rotate-180" />
        </summary>
        <div className="space-y-2 pb-3">
          <p className="text-muted">
            {countOf(attempts, 'attempt')}. {!problem && status && `It answered ${status}. `}
            {nextAttemptAt && `The next is due ${formatTime(nextAttemptAt, timeZone)}.`}
          </p>
          <Button busy={resending.isPending} onClick={() => resending.mutate()}>
            Send again
          </Button>
          <pre className="rounded-xl bg-sunken p-3 text-xs whitespace-pre-wrap wrap-anywhere">
            {`webhook-id: ${id}\n\n${JSON.stringify(JSON.parse(body), null, 2)}`}
          </pre>
        </div>
      </details>
    </li>
  );
}
