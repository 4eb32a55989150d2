import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ReportLink } from '../../../contract/reports.ts';
import { periodName } from '../../../domain/results/report.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Answer, Card } from '../../ui/card.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { toast } from '../../ui/toast.ts';
import { CommentsField } from './comments-field.tsx';
import { SalesChoice } from './sales-choice.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function LinksCard({ isInPlan }: { isInPlan: boolean }) {
  const query = useApi('GET /api/report-links');
  if (!isInPlan && !query.data?.length) return null;
  return (
    <Card title="Report links">
      {!isInPlan && <Alert tone="warn">These links do not work on your present plan.</Alert>}
      <Answer query={query}>
        {(links) =>
          links.length === 0 ? (
            <p className="text-sm text-muted">
              None yet. Make a link, and your client can read the report without an account.
            </p>
          ) : (
            <ul className="divide-y divide-line">
              {links.map((link) => (
                <LinkRow key={link.id} link={link} />
              ))}
            </ul>
          )
        }
      </Answer>
    </Card>
  );
}

function LinkRow({ link }: { link: ReportLink }) {
  const timeZone = useTimeZone();
  const [open, setOpen] = useState<'share' | 'comments'>();
  const close = () => setOpen(undefined);
  const revoking = useMutation({
    mutationFn: () => api('DELETE /api/report-links/:id', { params: { id: link.id } }),
    onSuccess: ({ message }) => toast('good', message),
    onError: (error) => toast('bad', 'The link was not revoked.', causeOf(error)),
    onSettled: () => refresh('GET /api/report-links'),
  });
  return (
    <li className="flex flex-wrap items-center gap-2 py-3 text-sm last:pb-0">
      <div className="min-w-0 flex-1 basis-56">
        <p className="font-bold">{[periodName(link), link.account].filter(Boolean).join(' · ')}</p>
        {link.comments && <p className="truncate">{link.comments}</p>}
        <p className="text-muted">
          {link.mailed && 'Mailed. '}
          {link.showsSales && 'Shows sales. '}Until {formatTime(link.expiresAt, timeZone)}
        </p>
      </div>
      <Button onClick={() => setOpen('share')}>Share</Button>
      <Button variant="quiet" size="compact" onClick={() => setOpen('comments')}>
        Comments
      </Button>
      <ConfirmButton
        variant="quiet"
        size="compact"
        busy={revoking.isPending}
        question="Revoke this link?"
        says={`Nobody can open the report for ${periodName(link)} with it again. A PDF that was saved stays with its reader.`}
        verb="Revoke link"
        onConfirm={revoking.mutate}
      >
        Revoke
      </ConfirmButton>
      {open === 'share' && <ShareDialog link={link} onClose={close} />}
      {open === 'comments' && <CommentsDialog link={link} onClose={close} />}
    </li>
  );
}

function CommentsDialog({ link, onClose }: { link: ReportLink; onClose: () => void }) {
  const saving = useMutation({
    mutationFn: (body: { comments: string; showsSales: boolean }) =>
      api('PUT /api/report-links/:id', { params: { id: link.id }, body }),
    async onSuccess({ message }) {
      await refresh('GET /api/report-links');
      toast('good', message);
      onClose();
    },
  });
  return (
    <Dialog title={`Report for ${periodName(link)}`} onClose={onClose}>
      <Form
        className="space-y-4"
        onSubmit={(field) =>
          saving.mutate({ comments: field('comments'), showsSales: field('showsSales') === 'on' })
        }
      >
        <CommentsField
          label="Your comments"
          name="comments"
          rows={7}
          defaultValue={link.comments}
          hint="The link stays the same, and shows the change at once."
        />
        <SalesChoice defaultChecked={link.showsSales} />
        <ErrorAlert error={saving.error} title="Nothing was saved." />
        <SubmitActions onClose={onClose} busy={saving.isPending}>
          Save
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
