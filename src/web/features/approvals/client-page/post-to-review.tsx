import { NOTE_FIELD, type Review, type ReviewPost } from '../../../../contract/review-page.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { MAX_NOTE_LENGTH } from '../../../../domain/posts/approval.ts';
import { NetworkIcon } from '../../../networks/network-icon.tsx';
import { NetworkPreview } from '../../../networks/preview/network-preview.tsx';
import { APPROVAL_LOOKS } from '../../../shared/posts/approval-labels.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Badge } from '../../../ui/badge.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { TextArea } from '../../../ui/fields.tsx';
import { formatTime } from '../../../ui/format-time.ts';
import { AltTexts } from '../alt-texts.tsx';
import { Decisions } from './decisions.tsx';
import { VerdictButton } from './verdict-button.tsx';

const LOOKS = {
  ...APPROVAL_LOOKS,
  waived: ['Needs no approval', 'neutral'],
  sent: ['Sent', 'neutral'],
} as const;
const TIMING_NOTES = {
  ahead: undefined,
  passed: 'Its time has passed, so it goes out as soon as it is approved.',
  stale: 'Its time has passed. The team will give it a new one.',
  unset: 'It is not scheduled yet. The team will give it a time.',
};

const waits = ({ reviewState }: ReviewPost) => reviewState === 'pending' || reviewState === 'changes';

export function PostToReview({ review, post }: { review: Review; post: ReviewPost }) {
  const { id, number, reviewState, timing, scheduledTime, edition, other, previews } = post;
  const [label, tone] = LOOKS[reviewState];
  const isDecidedByOther = other !== null && other.kind === reviewState;
  const typed = review.unsent?.get(id);
  const problem = review.problem?.postId === id ? review.problem : undefined;
  const timingNote = reviewState !== 'sent' && (waits(post) || timing !== 'passed') && TIMING_NOTES[timing];
  return (
    <section
      id={`post-${id}`}
      aria-label={`Post ${number}`}
      className="-scroll-mt-16 space-y-3 border-t border-line pt-5"
    >
      <div className="flex flex-wrap items-center justify-between">
        <p className="text-xs font-bold text-muted">
          Post {number} of {review.total}
          {edition > 1 && ` · Version ${edition}`}
        </p>
        <Badge tone={tone}>
          {label}
          {isDecidedByOther && ` by ${other.isTeam ? 'the team' : 'another reviewer'}`}
        </Badge>
        <h2 className="w-full font-bold">
          {timing === 'unset' && reviewState !== 'sent'
            ? 'No time yet'
            : formatTime(scheduledTime, review.timeZone)}
        </h2>
      </div>
      {problem && <Alert tone="bad">{problem.message}</Alert>}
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
      {reviewState !== 'sent' && <Verdicts review={review} post={post} typed={typed} />}
    </section>
  );
}

function Verdicts({ review, post, typed }: { review: Review; post: ReviewPost; typed: string | undefined }) {
  const wide = buttonClass({ size: 'compact', className: 'w-full' });
  return (
    <div className="group grid grid-cols-2 items-start gap-2">
      {waits(post) && (
        <VerdictButton
          {...{ review, post }}
          verdict="approve"
          className={`${wide} group-has-[[open]]:hidden`}
        >
          {post.reviewState === 'changes' ? 'Approve as it is' : 'Approve'}
        </VerdictButton>
      )}
      <details open={Boolean(typed)} className="only:col-span-2 open:col-span-2">
        <summary className={`${wide} [&::-webkit-details-marker]:hidden`}>Ask for a change</summary>
        <TextArea
          label="What should change?"
          name={NOTE_FIELD + post.id}
          rows={3}
          maxLength={MAX_NOTE_LENGTH}
          defaultValue={typed}
          className="my-3"
        />
        <VerdictButton
          {...{ review, post }}
          verdict="changes"
          className={buttonClass({ variant: 'primary', className: 'w-full' })}
        >
          Send the note
        </VerdictButton>
      </details>
    </div>
  );
}
