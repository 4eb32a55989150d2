import { useMutation } from '@tanstack/react-query';
import { CalendarCheck, Download } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentType } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { countOf } from '../../../domain/text/words.ts';
import { causeOf } from '../../api/client.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { useMay, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { writtenIn } from '../../shared/writing/run-cache.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';
import { BeforeScheduling } from './before-scheduling.tsx';
import { BrandFilled, useBrandFill } from './brand-filled.tsx';
import { DiscardRun } from './discard-run.tsx';
import { exportPosts } from './export-posts.ts';
import { IdeaList } from './idea-list.tsx';
import { Outcome } from './outcome.tsx';
import { ProgressCard } from './progress-card.tsx';
import { SendPlan } from './send-plan.tsx';
import { Understood } from './understood.tsx';
import { useEdits } from './use-edits.ts';
import { useRun } from './use-run.ts';
import { useScheduleAll } from './use-schedule-all.ts';
import { WriteRest, Writing } from './write-rest.tsx';

interface Props {
  runId: string;
  /** The user has just asked for it, so it takes the focus. */
  isNew: boolean;
  onDiscarded: () => unknown;
  /** Makes a review link for the run's saved posts. */
  ShareDialog: ComponentType<{ runId: string; onClose: () => void }>;
}

export default function GeneratedPosts({ runId, ...rest }: Props) {
  const run = useRun(runId);
  if (run.data) return <OpenRun run={run.data} {...rest} />;
  if (!run.isError) return <Loading label="Opening your posts..." />;
  return <LoadFailure query={run} title="Your posts could not be opened." />;
}

function OpenRun({ run, isNew, onDiscarded, ShareDialog }: Omit<Props, 'runId'> & { run: RunView }) {
  const { id, ideas, counts, writing } = run;
  const timeZone = useTimeZone();
  const mayEdit = useMayChange(run);
  const edits = useEdits(id);
  const brandFill = useBrandFill(run);
  const scheduling = useScheduleAll(id, edits.flush);
  const [mayShare, worksAlone] = [useMay('editor'), useWorksAlone()];
  const [asking, setAsking] = useState<{ forClient: boolean }>();
  const [isSharing, setSharing] = useState(false);

  const download = useMutation({
    mutationFn: () => edits.flush().then(() => exportPosts(id, timeZone)),
    onError: (error) => toast('bad', 'The posts were not exported.', causeOf(error)),
  });
  const ask = useMutation({
    mutationFn: (forClient: boolean) => edits.flush().then(() => ({ forClient })),
    onSuccess: setAsking,
    onError: (error) => toast('bad', 'Nothing was scheduled.', causeOf(error)),
  });

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isNew) heading.current?.focus({ preventScroll: true });
  }, [isNew]);

  // The offer to write the rest goes under the posts, unless the run had a problem or no post is left to review.
  const isRestNext = run.stop !== null || counts.failed > 0 || ideas.unsaved === 0;
  const writeRest = mayEdit && !writing && counts.planned + counts.failed > 0 && <WriteRest run={run} />;
  const hasUnsaved = ideas.unsaved + ideas.waiting + ideas.planned + ideas.failed > 0;
  const sendPlan = mayShare && !writing && ideas.unsaved + ideas.saved > 0 && (
    <SendPlan
      isQuiet={worksAlone}
      disabled={ask.isPending || scheduling.isPending}
      onClick={() => (ideas.unsaved > 0 ? ask.mutate(true) : setSharing(true))}
    />
  );

  return (
    <section aria-label="Generated posts" className="space-y-4">
      <div>
        <h2 ref={heading} tabIndex={-1} className="text-2xl font-extrabold tracking-tight outline-none">
          {titleOf(run)}
        </h2>
        <p className="mt-1 text-sm text-muted">{creditOf(run)}</p>
      </div>
      <Understood run={run} edits={edits} mayCorrect={mayEdit && hasUnsaved} />
      {ideas.spare > 0 && !writing && (
        <p className="text-sm text-muted">
          Your request has no more to say than {writtenIn(ideas) === 1 ? 'this post' : 'these posts'}, so the
          plan's other days stay empty.
        </p>
      )}
      {isRestNext && writeRest}
      {!worksAlone && sendPlan}
      {edits.problem && (
        <Alert
          tone="warn"
          title="Your last changes are only on this device."
          className="top-32 tall:sticky z-20"
        >
          {edits.problem}
          <span className="mt-2 flex gap-2">
            <Button onClick={() => void edits.flush().catch(() => {})}>Try again</Button>
            <Button onClick={edits.discard}>Undo them</Button>
          </span>
        </Alert>
      )}
      {writtenIn(counts) > 0 && (
        <IdeaList run={run} edits={edits} isLocked={!mayEdit || scheduling.isPending}>
          <Button variant="quiet" size="compact" busy={download.isPending} onClick={() => download.mutate()}>
            <Download className="max-[24rem]:hidden" />
            Export Posts
          </Button>
          {mayEdit && (
            <Button
              variant="primary"
              className="ml-auto"
              busy={ask.isPending || scheduling.isPending}
              disabled={writing || ideas.unsaved === 0}
              onClick={() => ask.mutate(false)}
            >
              <CalendarCheck />
              Schedule all
            </Button>
          )}
        </IdeaList>
      )}
      {!isRestNext && writeRest}
      {writing && <Writing run={run} />}
      {scheduling.progress && (
        <ProgressCard label="Scheduling" {...scheduling.progress} onStop={scheduling.stop} />
      )}
      {scheduling.outcome && !writing ? (
        <Outcome totals={scheduling.outcome} onClose={scheduling.dismiss}>
          <BrandFilled {...brandFill} />
        </Outcome>
      ) : (
        <BrandFilled {...brandFill} />
      )}
      {worksAlone && sendPlan}
      {mayEdit && !writing && <DiscardRun run={run} onDiscarded={onDiscarded} />}
      {asking && (
        <BeforeScheduling
          runId={id}
          edits={edits}
          forClient={asking.forClient}
          onClose={() => setAsking(undefined)}
          onSchedule={(choices) => {
            setAsking(undefined);
            scheduling.start(choices, {
              onSuccess: ({ isWhole }) => setSharing(asking.forClient && isWhole),
            });
          }}
          onSendSaved={() => {
            setAsking(undefined);
            setSharing(true);
          }}
        />
      )}
      {isSharing && <ShareDialog runId={id} onClose={() => setSharing(false)} />}
    </section>
  );
}

function titleOf({ ideas: { unsaved, saved, planned }, writing }: RunView): string {
  if (unsaved > 0 && planned > 0 && !writing)
    return `The first ${unsaved === 1 ? 'post' : unsaved} of ${(unsaved + planned).toLocaleString('en')}`;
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
