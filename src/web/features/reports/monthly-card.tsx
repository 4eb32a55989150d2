import { useMutation } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { useState } from 'react';
import type { MonthlyReport } from '../../../contract/reports.ts';
import { MAX_RECIPIENTS } from '../../../domain/results/report.ts';
import { monthName } from '../../../domain/time/dates.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Answer, Card } from '../../ui/card.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { toast } from '../../ui/toast.ts';
import { CommentsField } from './comments-field.tsx';
import { SalesChoice } from './sales-choice.tsx';

export function MonthlyCard({ isInPlan }: { isInPlan: boolean }) {
  const query = useApi('GET /api/monthly-report');
  if (!isInPlan && !query.data?.next) return null;
  return (
    <Card title="Monthly email">
      <Answer query={query}>{(monthly) => <Monthly monthly={monthly} />}</Answer>
    </Card>
  );
}

function Monthly({ monthly }: { monthly: MonthlyReport }) {
  const { recipients, comments, next, problem } = monthly;
  const timeZone = useTimeZone();
  const [isEditing, setEditing] = useState(false);
  const stopping = useSave();
  return (
    <div className="space-y-3 text-sm">
      {problem && (
        <Alert tone="warn" title="It is paused.">
          {problem}
        </Alert>
      )}
      {next ? (
        <>
          <p>
            The report for <strong>{monthName(next.month)}</strong> goes on {formatTime(next.at, timeZone)},
            to:
          </p>
          <ul className="space-y-1">
            {recipients.map(({ email, unsubscribed }) => (
              <li key={email} className="font-semibold wrap-anywhere">
                {email} {unsubscribed && <Badge tone="warn">Unsubscribed</Badge>}
              </li>
            ))}
          </ul>
          <p className="text-muted">
            It {monthly.showsSales ? 'shows' : 'leaves out'} taps, questions and sales.
          </p>
          <p className="line-clamp-3 text-muted">{comments || 'It has no comments yet.'}</p>
        </>
      ) : (
        <p className="text-muted">On the 3rd of each month, your client can get the month before by email.</p>
      )}
      <PlanErrorAlert error={stopping.error} title="It was not turned off." />
      <div className="flex gap-2">
        <Button onClick={() => setEditing(true)}>
          <Mail />
          {next ? 'Change' : 'Mail it each month'}
        </Button>
        {next && (
          <Button
            variant="quiet"
            busy={stopping.isPending}
            onClick={() => stopping.mutate({ recipients: [], comments })}
          >
            Turn off
          </Button>
        )}
      </div>
      {isEditing && <MonthlyDialog monthly={monthly} onClose={() => setEditing(false)} />}
    </div>
  );
}

function MonthlyDialog({ monthly, onClose }: { monthly: MonthlyReport; onClose: () => void }) {
  const saving = useSave();
  return (
    <Dialog title="Mail the report each month" onClose={onClose}>
      <Form
        className="space-y-4"
        onSubmit={(field) => {
          const recipients = field('recipients').match(/[^\s,;]+/g) ?? [];
          const showsSales = field('showsSales') === 'on';
          saving.mutate({ recipients, comments: field('comments'), showsSales }, { onSuccess: onClose });
        }}
      >
        <TextField
          label="Send to"
          name="recipients"
          required
          inputMode="email"
          autoCapitalize="none"
          defaultValue={monthly.recipients.map(({ email }) => email).join(', ')}
          hint={`Up to ${MAX_RECIPIENTS} addresses, with commas between. Each can unsubscribe, and replies come to you.`}
        />
        <CommentsField label="Comments for the next report" name="comments" defaultValue={monthly.comments} />
        <SalesChoice defaultChecked={monthly.showsSales} />
        <PlanErrorAlert error={saving.error} title="Nothing was saved." />
        <SubmitActions onClose={onClose} busy={saving.isPending}>
          Save
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

function useSave() {
  return useMutation({
    mutationFn: (body: { recipients: string[]; comments: string; showsSales?: boolean }) =>
      api('PUT /api/monthly-report', { body }),
    async onSuccess({ message }) {
      await refresh('GET /api/monthly-report');
      toast('good', message);
    },
  });
}
