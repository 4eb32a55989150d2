import { FileDown } from 'lucide-react';
import { UpgradeOffer } from '../../shared/plan/upgrade-offer.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { AgencyCard } from './agency-card.tsx';
import { LinksCard } from './links-card.tsx';
import { MonthlyCard } from './monthly-card.tsx';
import { NewReport, type ReportScope } from './new-report.tsx';

export default function Reports({ scope, isInPlan }: { scope: ReportScope; isInPlan: boolean }) {
  const mayShare = useMay('editor');
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <div className="space-y-4">
        {isInPlan ? <NewReport scope={scope} /> : <Offer />}
        {mayShare && <LinksCard isInPlan={isInPlan} />}
      </div>
      <div className="space-y-4">
        {isInPlan && <AgencyCard />}
        {mayShare && <MonthlyCard isInPlan={isInPlan} />}
      </div>
    </div>
  );
}

function Offer() {
  return (
    <UpgradeOffer
      feature="analyticsExport"
      Icon={FileDown}
      title="Send your clients a report"
      advice="An upgrade adds a report with your name, logo and comments, as a link, a PDF or a monthly email, and a CSV of every post."
    />
  );
}
