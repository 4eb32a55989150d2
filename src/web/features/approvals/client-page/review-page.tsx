import type { Review } from '../../../../contract/review-page.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { Alert } from '../../../ui/alert.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { formatTime } from '../../../ui/format-time.ts';
import { PostToReview } from './post-to-review.tsx';
import { UnsentNotes } from './unsent-notes.tsx';
import { asSeen, VerdictButton } from './verdict-button.tsx';

export function ReviewPage({ review }: { review: Review }) {
  const {
    workspace,
    total,
    posts,
    problem,
    justApproved,
    justNoted,
    unsent = [],
    expiresAt,
    timeZone,
  } = review;
  const pending = posts.filter(({ reviewState }) => reviewState === 'pending');
  const isAboutOne = posts.some(({ id }) => id === problem?.postId);
  const notesWithoutPost = [...unsent].filter(
    ([id]) => !posts.some((post) => post.id === id && post.reviewState !== 'sent'),
  );
  return (
    <main className="mx-auto max-w-md px-4 pt-6">
      <form method="post" className="group/page space-y-8">
        <input type="hidden" name="seen" value={pending.map(asSeen).join()} />
        <header className="space-y-2">
          <p className="text-sm font-bold text-accent">{workspace}</p>
          <h1 className="text-2xl font-extrabold tracking-tight">{headline(review)}</h1>
          <p className="text-muted">
            {total === 0
              ? 'These posts have been withdrawn.'
              : 'Each goes out at its time once it is approved. You can change your mind until then.'}
          </p>
          {problem && !isAboutOne && <Alert tone="bad">{problem.message}</Alert>}
          {justApproved && (
            <Alert tone="good" title={`${countOf(justApproved, 'post')} approved. Thank you.`} />
          )}
          {justNoted && (
            <Alert
              tone="good"
              title={`${countOf(justNoted, 'note')} sent. A post with a note is not approved.`}
            />
          )}
          <UnsentNotes unsent={notesWithoutPost} />
          <Pages review={review} />
        </header>
        {posts.map((post) => (
          <PostToReview key={post.id} review={review} post={post} />
        ))}
        <footer className="space-y-4 pb-6 text-center text-sm text-muted">
          <Pages review={review} />
          <p>
            This link works until {formatTime(expiresAt, timeZone)}. Anyone who has it can approve these
            posts.
          </p>
        </footer>
        {pending.length > 0 && (
          // Not sticky while a note is open, because it could be pressed in mistake for "Send the note".
          <div className="sticky bottom-0 z-10 -mx-4 border-t border-line bg-page px-4 py-3 group-has-[[open]]/page:static">
            <VerdictButton
              review={review}
              verdict="approve-rest"
              className={buttonClass({ variant: 'primary', size: 'large', className: 'w-full' })}
            >
              {approveRest(review, pending.length)}
            </VerdictButton>
          </div>
        )}
      </form>
    </main>
  );
}

function headline({ waiting, total }: Review): string {
  if (waiting === 0) return 'Nothing is waiting for you';
  return waiting === total
    ? `${countOf(total, 'post')} to review`
    : `${waiting} of ${total} posts left to review`;
}

function approveRest({ posts, pages }: Review, count: number): string {
  const where = pages > 1 ? ' on this page' : '';
  if (count === 1) return `Approve the post that waits${where}`;
  return count === posts.length ? `Approve all ${count}${where}` : `Approve the other ${count}${where}`;
}

function Pages({ review: { path, page, pages } }: { review: Review }) {
  if (pages === 1) return null;
  const step = (to: number, label: string) => (
    <VerdictButton
      review={{ path, page: to }}
      verdict="turn-page"
      className={buttonClass({ className: to < 1 || to > pages ? 'invisible' : '' })}
    >
      {label}
    </VerdictButton>
  );
  return (
    <p className="flex items-center justify-between gap-2 text-sm font-semibold">
      {step(page - 1, 'Earlier')}
      Page {page} of {pages}
      {step(page + 1, 'Later')}
    </p>
  );
}
