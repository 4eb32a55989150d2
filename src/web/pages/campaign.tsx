import { ChevronLeft } from 'lucide-react';
import { lazy, Suspense, useEffect } from 'react';
import type { CampaignView } from '../../contract/campaigns.ts';
import { countOf } from '../../domain/text/words.ts';
import { causeOf } from '../api/client.ts';
import { refresh, useApi } from '../api/queries.ts';
import { ShareDialog } from '../features/approvals/share-dialog.tsx';
import { Status } from '../features/campaigns/campaign-card.tsx';
import { Controls } from '../features/campaigns/controls.tsx';
import { Phases } from '../features/campaigns/phases.tsx';
import { Results } from '../features/campaigns/results.tsx';
import { daysName, GOAL_WORDS } from '../features/campaigns/words.ts';
import { useRun } from '../features/generated-posts/use-run.ts';
import { useMay } from '../shared/workspace/use-workspaces.ts';
import { Alert } from '../ui/alert.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Link } from '../ui/link.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Failure, Loading } from '../ui/states.tsx';
import { useParams } from '../ui/use-params.ts';

const Plan = lazy(() => import('../features/campaigns/plan.tsx'));
const GeneratedPosts = lazy(() => import('../features/generated-posts/generated-posts.tsx'));

const readAgain = () => refresh('GET /api/campaigns/:id');

export default function Campaign() {
  const { id = '' } = useParams();
  const { data, error, isPending, refetch } = useApi('GET /api/campaigns/:id', { params: { id } });
  return (
    <>
      <Link
        to="/campaigns"
        className="-mt-3 inline-flex min-h-11 items-center gap-1 text-sm font-semibold text-muted hover:text-ink"
      >
        <ChevronLeft size={16} />
        All campaigns
      </Link>
      {isPending && <Loading label="Opening the campaign..." />}
      {data && <OpenCampaign campaign={data} />}
      {error && !data && (
        <Failure title="The campaign could not be opened." cause={causeOf(error)} onRetry={refetch} />
      )}
    </>
  );
}

function OpenCampaign({ campaign }: { campaign: CampaignView }) {
  const { name, goal, status, plan, runId, posts } = campaign;
  const mayEdit = useMay('editor');
  const lead = (
    <>
      <Status campaign={campaign} /> {GOAL_WORDS[goal].name} · {daysName(campaign)}
    </>
  );
  return (
    <>
      <PageHeader leadOnPhones title={name} lead={lead}>
        {mayEdit && <Controls campaign={campaign} />}
      </PageHeader>
      <div className="space-y-6">
        {status === 'paused' && (
          <Alert tone="warn" title="None of its posts goes out until you resume.">
            To make up for the lost days, move it first.
          </Alert>
        )}
        {posts.failed > 0 && (
          <Alert tone="bad" title={`${countOf(posts.failed, 'post')} failed or could not be confirmed.`}>
            <Link to="/post-scheduler?show=attention" className="font-semibold underline">
              See why in the Scheduler
            </Link>
          </Alert>
        )}
        <Phases plan={plan} />
        {posts.published > 0 && <Results campaign={campaign} />}
        <Suspense fallback={<Loading label="Opening the posts..." />}>
          {status === 'planning' && <Plan campaign={campaign} />}
          {runId && <Posts runId={runId} />}
        </Suspense>
        {status !== 'planning' && !runId && (
          <ButtonLink to="/post-scheduler">See its posts in the Scheduler</ButtonLink>
        )}
      </div>
    </>
  );
}

function Posts({ runId }: { runId: string }) {
  const saved = useRun(runId).data?.ideas.saved;
  useEffect(() => {
    if (saved) void readAgain();
  }, [saved]);
  return <GeneratedPosts runId={runId} isNew={false} ShareDialog={ShareDialog} onDiscarded={readAgain} />;
}
