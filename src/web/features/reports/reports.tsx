import { FileDown } from 'lucide-react';
import { cheapestWith } from '../../../domain/billing/limits.ts';
import { UpgradeLink } from '../../shared/plan/explain.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Empty } from '../../ui/states.tsx';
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
  const tier = cheapestWith('analyticsExport');
  return (
    <Empty
      Icon={FileDown}
      title="Send your clients a report"
      advice="An upgrade adds a report with your name, logo and comments, as a link, a PDF or a monthly email, and a CSV of every post."
    >
      {tier && (
        <span className="text-accent *:inline-flex *:min-h-11 *:items-center">
          <UpgradeLink tier={tier} />
        </span>
      )}
    </Empty>
  );
}
