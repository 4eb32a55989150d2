import { Megaphone, Plus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useNavigate } from 'react-router';
import { useApi } from '../api/queries.ts';
import { CampaignCard } from '../features/campaigns/campaign-card.tsx';
import { UpgradeLink } from '../shared/plan/explain.tsx';
import { useMay } from '../shared/workspace/use-workspaces.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty, Loading } from '../ui/states.tsx';

const OutlineDialog = lazy(() => import('../features/campaigns/outline-dialog.tsx'));

export default function Campaigns() {
  const navigate = useNavigate();
  const campaigns = useApi('GET /api/campaigns');
  const isIncluded = useApi('GET /api/usage').data?.features.campaigns;
  const mayPlan = useMay('editor') && isIncluded === true;
  const [isPlanning, setPlanning] = useState(false);

  return (
    <>
      <PageHeader
        title="Campaigns"
        lead="Plan a sale, a launch or an event from the first hint to the last call."
      >
        {mayPlan && (
          <Button variant="primary" onClick={() => setPlanning(true)}>
            <Plus />
            New campaign
          </Button>
        )}
      </PageHeader>
      {isIncluded === false && (
        <Alert tone="info" className="mb-6">
          Planning a campaign comes with the Business plan. <UpgradeLink tier="business" />
        </Alert>
      )}
      {campaigns.isPending && <Loading label="Loading your campaigns..." />}
      <LoadFailure query={campaigns} title="Your campaigns could not be loaded." />
      {campaigns.data?.length === 0 && (
        <Empty
          Icon={Megaphone}
          title="No campaigns yet"
          advice="Give a goal and the days. You get a plan that teases, launches, reminds and makes a last call, then the posts for it."
        />
      )}
      <ul className="grid grid-cols-1 gap-4 empty:hidden md:grid-cols-2 lg:grid-cols-3">
        {campaigns.data?.map((campaign) => (
          <li key={campaign.id}>
            <CampaignCard campaign={campaign} />
          </li>
        ))}
      </ul>
      <Suspense>
        {isPlanning && (
          <OutlineDialog
            onClose={() => setPlanning(false)}
            onSaved={({ id }) => navigate(`/campaigns/${id}`)}
          />
        )}
      </Suspense>
    </>
  );
}
