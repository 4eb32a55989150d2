import { useMutation } from '@tanstack/react-query';
import { CalendarCheck, Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { countOf } from '../../../domain/text.ts';
import { api, causeOf } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Failure, Loading } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';
import { useTimeZone } from '../account/session.ts';
import { useMayChange } from '../approvals/use-may-change.ts';
import { AllowanceNote } from '../limits/allowance-note.tsx';
import { BeforeScheduling } from './before-scheduling.tsx';
import { DiscardRun } from './discard-run.tsx';
import { exportPosts } from './export-posts.ts';
import { PAGE_SIZE, PostList } from './post-list.tsx';
import { ProgressCard } from './progress-card.tsx';
import { showRun, writtenIn } from './run-cache.ts';
import { useEdits } from './use-edits.ts';
import { useRun } from './use-run.ts';
import { useScheduleAll } from './use-schedule-all.ts';
import { WriteRest, Writing } from './write-rest.tsx';

interface Props {
  runId: string;
  /** The user has just asked for it, so it takes the focus. */
  isNew: boolean;
  onDiscarded: () => unknown;
}

export default function Review({ runId, ...rest }: Props) {
  const run = useRun(runId);
  if (run.data) return <OpenRun run={run.data} {...rest} />;
  if (!run.isError) return <Loading label="Opening your posts..." />;
  return <Failure title="Your posts could not be opened." cause={causeOf(run.error)} onRetry={run.refetch} />;
}

function OpenRun({ run, isNew, onDiscarded }: Omit<Props, 'runId'> & { run: RunView }) {
  const { id, counts, writing } = run;
  const timeZone = useTimeZone();
  const mayEdit = useMayChange(run);
  const edits = useEdits(id);
  const scheduling = useScheduleAll(id, edits.flush);
  const [isAsking, setAsking] = useState(false);

  const download = useMutation({
    mutationFn: () => edits.flush().then(() => exportPosts(id, timeZone)),
    onError: (error) => toast('bad', 'The posts were not exported.', causeOf(error)),
  });
  const scheduleAll = useMutation({
    mutationFn: () => edits.flush().then(() => api('GET /api/runs/:id', { params: { id } })),
    onSuccess(fresh) {
      showRun(fresh);
      const { flagged, incomplete, overdue, unsaved } = fresh.counts;
      if (flagged + incomplete + overdue > 0 || unsaved > PAGE_SIZE) setAsking(true);
      else scheduling.start({ includeFlagged: false, moveOverdue: false });
    },
    onError: (error) => toast('bad', 'Nothing was scheduled.', causeOf(error)),
  });

  const heading = useRef<HTMLHeadingElement>(null);
  const rest = useRef<HTMLDivElement>(null);
  const hasPosts = writtenIn(run) > 0;
  useEffect(() => {
    if (!isNew) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [isNew, hasPosts]);

  // "Like these?" is asked after the posts, until they are saved. Why a run stopped is always said first.
  const isRestNext = run.stop !== null || counts.failed > 0 || counts.unsaved === 0;
  const writeRest = mayEdit && !writing && counts.planned + counts.failed > 0 && <WriteRest run={run} />;

  return (
    <section aria-label="Generated posts" className="space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h2 ref={heading} tabIndex={-1} className="text-xl font-extrabold tracking-tight outline-none">
            {titleOf(run)}
          </h2>
          <p className="mt-1 text-sm text-muted">{creditOf(run)}</p>
        </div>
        {hasPosts && (
          <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
            <Button busy={download.isPending} onClick={() => download.mutate()}>
              <Download />
              Export Posts
            </Button>
            <Button
              variant="primary"
              busy={scheduleAll.isPending || scheduling.isPending}
              disabled={!mayEdit || writing || counts.unsaved === 0}
              onClick={() => scheduleAll.mutate()}
            >
              <CalendarCheck />
              Schedule all
            </Button>
          </div>
        )}
      </div>
      {isRestNext && writeRest}
      {!isRestNext && writeRest && (
        <p className="text-sm text-muted">
          These are the first of your plan.{' '}
          <button
            type="button"
            className="link"
            onClick={() => rest.current?.scrollIntoView({ block: 'center' })}
          >
            {countOf(counts.planned, 'more post')} to write
          </button>
        </p>
      )}
      {counts.unsaved > 0 && <AllowanceNote meter="autoSchedules" needs={counts.unsaved} />}
      {edits.problem && (
        <Alert tone="warn" title="Your last changes are only on this device." className="sticky top-18 z-20">
          {edits.problem}
          <span className="mt-2 flex gap-2">
            <Button onClick={() => void edits.flush().catch(() => {})}>Try again</Button>
            <Button onClick={edits.discard}>Undo them</Button>
          </span>
        </Alert>
      )}
      {hasPosts && <PostList run={run} edits={edits} isLocked={!mayEdit || scheduling.isPending} />}
      {!isRestNext && writeRest && <div ref={rest}>{writeRest}</div>}
      {writing && <Writing run={run} />}
      {scheduling.progress && (
        <ProgressCard label="Scheduling" {...scheduling.progress} onStop={scheduling.stop} />
      )}
      {mayEdit && !writing && <DiscardRun run={run} onDiscarded={onDiscarded} />}
      {isAsking && (
        <BeforeScheduling
          run={run}
          edits={edits}
          onClose={() => setAsking(false)}
          onSchedule={(choices) => {
            setAsking(false);
            scheduling.start(choices);
          }}
        />
      )}
    </section>
  );
}

function titleOf({ counts: { unsaved, saved }, writing }: RunView): string {
  if (unsaved > 0) return `${countOf(unsaved, 'post')} to review`;
  if (writing) return 'Writing your posts...';
  return saved > 0 ? `${countOf(saved, 'post')} saved` : 'No posts to review';
}

function creditOf({ writers }: RunView): string {
  const models = writers.flatMap((writer) => (writer.kind === 'ai' ? [writer.model] : []));
  if (models.length === 0)
    return writers.length > 0 ? 'Written from templates, using your own words. Edit anything.' : '';
  const templates = models.length < writers.length ? ' and from templates' : '';
  return `Written by AI (${models.join(', ')})${templates}. Check the facts before you schedule.`;
}
