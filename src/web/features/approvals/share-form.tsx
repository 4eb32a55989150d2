import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { PlanOfPosts } from '../../../contract/approvals.ts';
import {
  MAX_LINK_POSTS,
  MAX_REVIEWER_LENGTH,
  REVIEW_LINK_DAYS,
  tooManyForLink,
} from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import { monthName } from '../../../domain/time/dates.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { Alert } from '../../ui/alert.tsx';
import { SubmitActions } from '../../ui/dialog.tsx';
import { CheckField, Form, TextField, type ReadField } from '../../ui/fields.tsx';
import { LinkDays } from '../../ui/link-days.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { ShareReviewLink } from './share-review-link.tsx';
import { refreshApprovals } from './use-verdict.ts';

/** The posts are named by one of `postIds`, `month` and `runId`. */
interface Props extends PlanOfPosts {
  postIds?: string[];
  onClose: () => void;
}

export default function ShareForm({ postIds, month, runId, onClose }: Props) {
  const plan = useApi(
    'GET /api/review-links/preview',
    { query: { month, runId } },
    { enabled: !postIds, gcTime: 0 },
  );
  // A month's drafts may be unfinished, but a run's have just been read.
  const [withDrafts, setWithDrafts] = useState(runId !== undefined);
  const making = useMutation({
    mutationFn: (field: ReadField) =>
      api('POST /api/review-links', {
        body: { postIds, month, runId, withDrafts, reviewer: field('reviewer'), days: Number(field('days')) },
      }),
    onSuccess: () =>
      void Promise.all([refreshApprovals(), refresh('GET /api/calendar', 'GET /api/runs/:id/ideas')]),
  });
  if (making.data) return <ShareReviewLink link={making.data} onClose={onClose} />;

  const { scheduled = 0, drafts = 0 } = postIds ? { scheduled: postIds.length } : (plan.data ?? {});
  const count = scheduled + (withDrafts ? drafts : 0);
  const isCounted = postIds !== undefined || plan.isSuccess;
  const ofMonth = month ? ` of ${monthName(month)}` : '';
  return (
    <Form className="space-y-4" onSubmit={making.mutate}>
      <LoadFailure query={plan} title="The posts could not be counted." />
      {isCounted && count === 0 ? (
        <Alert tone="info">No post{ofMonth} is scheduled and still to go out.</Alert>
      ) : (
        <p className="text-sm text-muted">
          <b className="text-ink">
            {isCounted ? countOf(count, 'post') : 'The posts'}
            {ofMonth}, in one link.
          </b>{' '}
          The client needs no account. Each post is held until it is approved.
        </p>
      )}
      {count > MAX_LINK_POSTS && <Alert tone="bad">{tooManyForLink(count)}</Alert>}
      {drafts > 0 && (
        <CheckField checked={withDrafts} onChange={({ target }) => setWithDrafts(target.checked)}>
          Include {countOf(drafts, 'draft')}
        </CheckField>
      )}
      <TextField
        label="Client's name"
        name="reviewer"
        optional
        maxLength={MAX_REVIEWER_LENGTH}
        hint="Your team and other reviewers see it beside what they decide."
      />
      <LinkDays {...REVIEW_LINK_DAYS} />
      <PlanErrorAlert error={making.error} title="No link was made." />
      <SubmitActions
        onClose={onClose}
        busy={making.isPending}
        disabled={count === 0 || count > MAX_LINK_POSTS}
      >
        Make the link
      </SubmitActions>
    </Form>
  );
}
