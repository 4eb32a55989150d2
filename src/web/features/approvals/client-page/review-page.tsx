import type { Review } from '../../../../contract/review-page.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Overview } from './overview.tsx';
import { PostToReview } from './post-to-review.tsx';
import { UnsentNotes } from './unsent-notes.tsx';

export function ReviewPage({ review }: { review: Review }) {
  const { opened, problem, justApproved, justNoted, unsent = [] } = review;
  const withoutField = [...unsent].filter(([id]) => id !== opened?.id || opened.reviewState === 'sent');
  const news = (
    <>
      {problem && <Alert tone="bad">{problem}</Alert>}
      {justApproved && <Alert tone="good" title={`${countOf(justApproved, 'post')} approved. Thank you.`} />}
      {justNoted && (
        <Alert
          tone="good"
          title={`${countOf(justNoted, 'note')} sent. A post with a note is not approved.`}
        />
      )}
      <UnsentNotes unsent={withoutField} />
    </>
  );
  return opened ? (
    <PostToReview review={review} post={opened}>
      {news}
    </PostToReview>
  ) : (
    <Overview review={review}>{news}</Overview>
  );
}
