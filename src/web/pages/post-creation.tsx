import { Pencil, Plus } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { refresh, useApi } from '../api/queries.ts';
import { ShareDialog } from '../features/approvals/share-dialog.tsx';
import { NO_BRIEF } from '../features/brief/brief-form-state.ts';
import { BriefForm } from '../features/brief/brief-form.tsx';
import { useBriefForm } from '../features/brief/use-brief-form.ts';
import { useGenerate } from '../features/brief/use-generate.ts';
import { useTimeZone } from '../shared/session/session.ts';
import { useSite } from '../shared/site/use-site.ts';
import { Steps, useFirstRun } from '../shared/workspace/first-run.tsx';
import { ConnectAi } from '../shared/writing/connect-ai.tsx';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { formatTime } from '../ui/format-time.ts';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

// Counting as X counts takes a large library, which the form alone does not need.
const GeneratedPosts = lazy(() => import('../features/generated-posts/generated-posts.tsx'));

export default function PostCreation() {
  const hasNoModel = useSite()?.writer.kind === 'templates';
  const timeZone = useTimeZone();
  const [search, setSearch] = useSearchParams();
  const firstRun = useFirstRun();
  const brief = useBriefForm();
  const generate = useGenerate(open);
  const list = useApi('GET /api/runs');
  const runs = list.data ?? [];
  const asked = runs.find(({ id }) => id === search.get('run'));
  // After a refused request the last run is hidden, or it would look like the result.
  const shown = asked ?? ((generate.question ?? generate.failure) ? undefined : runs[0]);
  // While the address names a run the form is folded away, so Back unfolds it.
  const isFolded = asked !== undefined || (search.has('run') && list.isPending);

  function open(run?: string) {
    setSearch(run ? { run } : {});
    scrollTo(0, 0);
  }

  return (
    <>
      {firstRun && <Steps taken={firstRun} at={isFolded ? 'Schedule' : 'Write'} />}
      <div className={isFolded ? 'sr-only' : undefined}>
        <PageHeader title="Generate Social Media Posts" lead="Your photos and one sentence are enough." />
      </div>
      <div hidden={isFolded} className="mb-10 space-y-3">
        <BriefForm {...brief} generate={generate} />
        {hasNoModel && (
          <p className="px-1 text-sm text-muted">
            Posts come from templates, filled with your own words. <ConnectAi />
          </p>
        )}
      </div>
      <div className="space-y-5">
        {isFolded && (
          <div className="-mx-2.5 -mt-3 flex justify-between gap-2 sm:justify-start">
            <Button variant="quiet" size="compact" onClick={() => open()}>
              <Pencil />
              Change the request
            </Button>
            <Button
              variant="quiet"
              size="compact"
              onClick={() => {
                brief.change(NO_BRIEF);
                open();
              }}
            >
              <Plus />
              New request
            </Button>
          </div>
        )}
        {!list.data && <LoadFailure query={list} title="Your posts could not be loaded." />}
        {isFolded && !shown && <Loading label="Opening your posts..." />}
        {shown && !isFolded && runs.length > 1 && (
          <Choice
            label="Your requests"
            className="max-w-2xl"
            value={shown.id}
            options={runs.map(({ id, topic, createdAt }) => [
              id,
              `${topic} · ${formatTime(createdAt, timeZone)}`,
            ])}
            onChoose={open}
          />
        )}
        {shown && (
          <Suspense fallback={<Loading label="Opening your posts..." />}>
            <GeneratedPosts
              key={shown.id}
              runId={shown.id}
              isNew={generate.runId === shown.id}
              ShareDialog={ShareDialog}
              onDiscarded={() => refresh('GET /api/runs')}
            />
          </Suspense>
        )}
      </div>
    </>
  );
}
