import { ChevronLeft, ChevronRight, LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { NOTE_FIELD, type Review, type ReviewPost } from '../../../../contract/review-page.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { MAX_NOTE_LENGTH } from '../../../../domain/posts/approval.ts';
import { NetworkIcon } from '../../../networks/network-icon.tsx';
import { NetworkPreview } from '../../../networks/preview/network-preview.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { TextArea } from '../../../ui/fields.tsx';
import { formatTime } from '../../../ui/format-time.ts';
import { AltTexts } from '../alt-texts.tsx';
import { Decisions } from './decisions.tsx';
import { StateBadge } from './state-badge.tsx';
import { asSeen, VerdictButton } from './verdict-button.tsx';

const TIMING_NOTES = {
  ahead: undefined,
  passed: 'Its time has passed, so it goes out as soon as it is approved.',
  stale: 'Its time has passed. The team will give it a new one.',
  unset: 'It is not scheduled yet. The team will give it a time.',
};

const waits = ({ reviewState }: ReviewPost) => reviewState === 'pending' || reviewState === 'changes';

interface Props {
  review: Review;
  post: ReviewPost;
}

/** One post, whole. The note and its button are inside the sticky bar, so it cannot cover them. */
export function PostToReview({ review, post, children }: Props & { children: ReactNode }) {
  const { number, reviewState, timing, scheduledTime, edition, previews } = post;
  const timingNote = reviewState !== 'sent' && (waits(post) || timing !== 'passed') && TIMING_NOTES[timing];
  return (
    <main className="mx-auto max-w-md px-4 pt-3 pb-8">
      <form method="post" className="space-y-3">
        <input type="hidden" name="seen" value={asSeen(post)} />
        <Steps review={review} post={post} />
        <header className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
          <p className="text-xs font-bold text-muted">
            Post {number} of {review.total}
            {edition > 1 && ` · Version ${edition}`}
          </p>
          <StateBadge post={post} />
          <h1 className="w-full text-lg font-bold">
            {timing === 'unset' ? 'No time yet' : formatTime(scheduledTime, review.timeZone)}
          </h1>
        </header>
        {children}
        {timingNote && <p className="text-sm text-muted">{timingNote}</p>}
        {reviewState === 'waived' && (
          <p className="text-sm text-muted">
            The team will send this post without approval. Asking for a change holds it.
          </p>
        )}
        <Decisions post={post} />
        {previews.map(({ alsoOn, ...preview }, index) => (
          <div key={index} className="space-y-2">
            <p className="flex items-center gap-2 text-sm font-semibold">
              <NetworkIcon network={preview.network} size="small" />
              {NETWORK_NAMES[preview.network].short}
              {alsoOn.length > 0 && `, also on ${alsoOn.join(', ')}`}
            </p>
            <NetworkPreview {...preview} />
            {preview.options.link && (
              <p className="text-sm wrap-anywhere text-muted">Link: {preview.options.link}</p>
            )}
          </div>
        ))}
        <AltTexts files={previews.flatMap(({ media }) => media)} />
        {reviewState !== 'sent' && <Verdicts review={review} post={post} />}
      </form>
    </main>
  );
}

// Buttons and not links, so that leaving the post sends a note that was typed on it.
function Steps({ review, post: { id, previous, next } }: Props) {
  const step = { review, verdict: 'turn-page', className: buttonClass({ size: 'compact' }) } as const;
  return (
    <nav aria-label="Posts" className="flex gap-2">
      <VerdictButton
        {...step}
        onward={`#post-${id}`}
        className={buttonClass({ variant: 'quiet', size: 'compact', className: 'mr-auto -ml-2.5' })}
      >
        <LayoutGrid />
        All posts
      </VerdictButton>
      <VerdictButton {...step} onward={`&to=${previous}`} disabled={!previous} aria-label="Previous">
        <ChevronLeft />
      </VerdictButton>
      <VerdictButton {...step} onward={`&to=${next}`} disabled={!next}>
        Next
        <ChevronRight />
      </VerdictButton>
    </nav>
  );
}

function Verdicts({ review, post }: Props) {
  const typed = review.unsent?.get(post.id);
  const wide = buttonClass({ size: 'compact', className: 'w-full' });
  const main = buttonClass({
    variant: 'primary',
    size: 'compact',
    className: 'w-full group-has-[[open]]:hidden',
  });
  return (
    <div className="group bottom-0 z-10 -mx-4 grid grid-cols-2 items-start gap-2 border-t border-line bg-page px-4 py-3 tall:sticky">
      {waits(post) && (
        <VerdictButton review={review} verdict="approve" className={main}>
          {post.reviewState === 'changes' ? 'Approve as it is' : 'Approve'}
        </VerdictButton>
      )}
      <details open={Boolean(typed)} className="only:col-span-2 open:col-span-2">
        <summary className={`${wide} [&::-webkit-details-marker]:hidden`}>Ask for a change</summary>
        <TextArea
          label="What should change?"
          name={NOTE_FIELD + post.id}
          hint="The team reads it, and so can anyone who has this link."
          rows={3}
          maxLength={MAX_NOTE_LENGTH}
          defaultValue={typed}
          className="my-3"
        />
        <VerdictButton
          review={review}
          verdict="changes"
          className={buttonClass({ variant: 'primary', className: 'w-full' })}
        >
          Send the note
        </VerdictButton>
      </details>
      {/* Not where Approve stands, so that a double tap cannot approve the next post unread. */}
      {!waits(post) && post.next && (
        <VerdictButton review={review} verdict="turn-page" onward={`&to=${post.next}`} className={main}>
          Next post
        </VerdictButton>
      )}
    </div>
  );
}
