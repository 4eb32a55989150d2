import { ChartLine, FileText } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { useApi } from '../api/queries.ts';
import { Results } from '../features/analytics/results.tsx';
import { ScopeBar } from '../features/analytics/scope-bar.tsx';
import { useScope } from '../features/analytics/use-scope.ts';
import { WeekOnly } from '../features/analytics/week-only.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

const Reports = lazy(() => import('../features/reports/reports.tsx'));

export default function Analytics() {
  const usage = useApi('GET /api/usage');
  const { scope } = useScope();
  const [params] = useSearchParams();
  const features = usage.data?.features;
  const showsReports = params.get('view') === 'reports';
  // The period and the account go along to the other view.
  const other = new URLSearchParams(params);
  if (showsReports) other.delete('view');
  else other.set('view', 'reports');

  return (
    <>
      <PageHeader
        title={showsReports ? 'Reports' : 'Analytics'}
        lead={
          showsReports ? 'Show a client how their posts did.' : 'How your posts did, and what to try next.'
        }
      >
        <ButtonLink to={`/analytics?${other.toString()}`}>
          {showsReports ? <ChartLine /> : <FileText />}
          {showsReports ? 'Results' : 'Reports'}
        </ButtonLink>
      </PageHeader>
      {features?.[showsReports ? 'analyticsExport' : 'analytics'] && <ScopeBar />}
      {features && showsReports && (
        <Suspense fallback={<Loading label="Loading your reports..." />}>
          <Reports scope={scope} isInPlan={features.analyticsExport} />
        </Suspense>
      )}
      {features && !showsReports && (features.analytics ? <Results scope={scope} /> : <WeekOnly />)}
      {usage.isPending && <Loading label="Loading your results..." />}
      {!features && <LoadFailure query={usage} title="Your results could not be loaded." />}
    </>
  );
}
