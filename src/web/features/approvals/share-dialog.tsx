import { useMutation } from '@tanstack/react-query';
import type { ReviewLinkView } from '../../../contract/approvals.ts';
import { MAX_REVIEWER_LENGTH, REVIEW_LINK_DAYS } from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Dialog, DialogActions, SubmitActions } from '../../ui/dialog.tsx';
import { Form, SelectField, TextField, type ReadField } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { ShareLink } from '../../ui/share-link.tsx';
import { refreshApprovals } from './use-verdict.ts';

const DAY_CHOICES = [3, 7, REVIEW_LINK_DAYS.usual, 30, REVIEW_LINK_DAYS.most];

export function ShareDialog({ postIds, onClose }: { postIds: string[]; onClose: () => void }) {
  const making = useMutation({
    mutationFn: (field: ReadField) =>
      api('POST /api/review-links', {
        body: { postIds, reviewer: field('reviewer'), days: Number(field('days')) },
      }),
    onSuccess: () => void refreshApprovals(),
  });
  if (making.data) return <LinkDialog link={making.data} onClose={onClose} />;

  return (
    <Dialog title={`Send ${countOf(postIds.length, 'post')} to a client`} onClose={onClose}>
      <Form className="space-y-4" onSubmit={making.mutate}>
        <p className="text-sm text-muted">
          They get one link, and need no account. Each post is held until it is approved.
        </p>
        <TextField
          label="Client's name"
          name="reviewer"
          optional
          maxLength={MAX_REVIEWER_LENGTH}
          hint="The history names them beside what they decide."
        />
        <SelectField label="The link works for" name="days" defaultValue={REVIEW_LINK_DAYS.usual}>
          {DAY_CHOICES.map((days) => (
            <option key={days} value={days}>
              {days} days
            </option>
          ))}
        </SelectField>
        <PlanErrorAlert error={making.error} title="No link was made." />
        <SubmitActions onClose={onClose} busy={making.isPending}>
          Make the link
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

export function LinkDialog({ link, onClose }: { link: ReviewLinkView; onClose: () => void }) {
  const name = useWorkspaces().current?.name;
  return (
    <Dialog title="Share the review link" onClose={onClose}>
      <ShareLink
        label="Review link"
        url={link.url}
        message={`Please review ${countOf(link.posts, 'post')}${name ? ` for ${name}` : ''}:`}
        hint={`Anyone who has it can approve these posts, until ${formatTime(link.expiresAt, useTimeZone())}.`}
      />
      <DialogActions onClose={onClose} closeLabel="Done" />
    </Dialog>
  );
}
