import type { Review, ReviewPost } from '../../../contract/review-page.ts';
import { MAX_NOTE_LENGTH } from '../../../domain/approval.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { NetworkIcon } from '../../ui/network-icon.tsx';
import { AltTexts } from '../approvals/alt-texts.tsx';
import { APPROVAL_LOOKS } from '../approvals/looks.ts';
import { NetworkPreview } from '../previews/network-preview.tsx';
import { VerdictForm } from './verdict-form.tsx';

const LOOKS = {
  ...APPROVAL_LOOKS,
  waived: ['Needs no approval', 'neutral'],
  sent: ['Sent', 'neutral'],
} as const;
const TIMING_NOTES = {
  ahead: undefined,
  passed: 'Its time has passed, so it goes out as soon as it is approved.',
  stale: 'Its time has passed. The team will give it a new one.',
  unset: 'It is not scheduled yet, so this time may change.',
};

const waits = ({ standing }: ReviewPost) => standing === 'pending' || standing === 'changes';

export function PostToReview({ review, post }: { review: Review; post: ReviewPost }) {
  const { id, number, standing, timing, scheduledTime, note, previews } = post;
  const [label, tone] = LOOKS[standing];
  const problem = review.problem?.postId === id ? review.problem : undefined;
  const timingNote = standing !== 'sent' && (waits(post) || timing !== 'passed') && TIMING_NOTES[timing];
  return (
    <section
      id={`post-${id}`}
      aria-label={`Post ${number}`}
      className="-scroll-mt-16 space-y-3 border-t border-line pt-5"
    >
      <div className="flex flex-wrap items-center justify-between">
        <p className="text-xs font-bold text-muted">
          Post {number} of {review.total}
        </p>
        <Badge tone={tone}>{label}</Badge>
        <h2 className="w-full font-bold">{formatTime(scheduledTime, review.timeZone)}</h2>
      </div>
      {problem && <Alert tone="bad">{problem.message}</Alert>}
      {timingNote && <p className="text-sm text-muted">{timingNote}</p>}
      {standing === 'waived' && (
        <p className="text-sm text-muted">
          The team will send this post without approval. Asking for a change holds it.
        </p>
      )}
      {note && waits(post) && (
        <Alert
          tone={standing === 'changes' ? 'warn' : 'info'}
          title={standing === 'changes' ? 'You asked for a change' : 'Back for another look. You had asked'}
        >
          <p className="wrap-anywhere whitespace-pre-wrap">{note}</p>
        </Alert>
      )}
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
      {standing !== 'sent' && <Verdicts review={review} post={post} typed={problem?.note} />}
    </section>
  );
}

function Verdicts({ review, post, typed }: { review: Review; post: ReviewPost; typed: string | undefined }) {
  const wide = buttonClass({ size: 'compact', className: 'w-full' });
  return (
    <div className="grid grid-cols-2 gap-2">
      {waits(post) && (
        <VerdictForm review={review} posts={[post]} verdict="approve">
          <button className={wide}>{post.standing === 'changes' ? 'Approve as it is' : 'Approve'}</button>
        </VerdictForm>
      )}
      <details open={Boolean(typed)} className="only:col-span-2 open:col-span-2">
        <summary className={`${wide} [&::-webkit-details-marker]:hidden`}>Ask for a change</summary>
        <VerdictForm review={review} posts={[post]} verdict="changes">
          <TextArea
            label="What should change?"
            name="note"
            required
            rows={3}
            maxLength={MAX_NOTE_LENGTH}
            defaultValue={typed}
            className="my-3"
          />
          <button className={buttonClass({ variant: 'primary', className: 'w-full' })}>Send the note</button>
        </VerdictForm>
      </details>
    </div>
  );
}
