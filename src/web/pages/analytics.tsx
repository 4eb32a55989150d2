import { useApi } from '../api/queries.ts';
import { ExportButtons } from '../features/analytics/export-buttons.tsx';
import { Results } from '../features/analytics/results.tsx';
import { ScopeBar } from '../features/analytics/scope-bar.tsx';
import { useScope } from '../features/analytics/use-scope.ts';
import { WeekOnly } from '../features/analytics/week-only.tsx';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

export default function Analytics() {
  const usage = useApi('GET /api/usage');
  const { scope } = useScope();
  const isOpen = usage.data?.features.analytics;

  return (
    <>
      <PageHeader title="Analytics" lead="How your posts did, and what to try next.">
        {isOpen && <ExportButtons scope={scope} />}
      </PageHeader>
      {isOpen && (
        <>
          <ScopeBar />
          <div className="mt-5">
            <Results scope={scope} />
          </div>
        </>
      )}
      {isOpen === false && <WeekOnly />}
      {usage.isPending && <Loading label="Loading your results..." />}
      {isOpen === undefined && <LoadFailure query={usage} title="Your results could not be loaded." />}
    </>
  );
}
