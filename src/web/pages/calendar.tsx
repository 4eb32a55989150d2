import { Clock } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { cheapestWith } from '../../domain/billing/limits.ts';
import { SendMonth } from '../features/approvals/send-month.tsx';
import { AllClientsSwitch } from '../features/calendar/all-clients-switch.tsx';
import { DaysView, TooManyPosts } from '../features/calendar/days-view.tsx';
import type { Day } from '../features/calendar/days.ts';
import { MoveDialog, UndoBar } from '../features/calendar/move-controls.tsx';
import { SlotsDialog } from '../features/calendar/slots-dialog.tsx';
import { Toolbar } from '../features/calendar/toolbar.tsx';
import { useIsAllClients } from '../features/calendar/use-address.ts';
import { useDays } from '../features/calendar/use-days.ts';
import { useMoving } from '../features/calendar/use-moving.ts';
import { PauseNotice } from '../features/scheduler/pause.tsx';
import { UpgradeLink } from '../shared/plan/explain.tsx';
import { useMay, useWorkspaces } from '../shared/workspace/use-workspaces.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { zoneLabel } from '../ui/format-time.ts';
import { Link } from '../ui/link.tsx';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

const AllClients = lazy(() => import('../features/calendar/all-clients.tsx'));

export default function Calendar() {
  if (!useIsAllClients()) return <OneClient />;
  return (
    <Suspense fallback={<Loading label="Loading your calendar..." />}>
      <AllClients />
    </Suspense>
  );
}

function OneClient() {
  const { address, period, isLimited, calendar, accounts, days, timeZone } = useDays();
  const moving = useMoving();
  const mayEdit = useMay('editor');
  const hasClients = useWorkspaces().all.length > 1;
  const [isEditingSlots, setEditingSlots] = useState(false);
  const view = isLimited ? 'agenda' : address.view;

  return (
    <>
      <PageHeader leadOnPhones title="Calendar" lead={`In ${zoneLabel(timeZone)}.`}>
        {mayEdit && accounts.length > 0 && (
          <Button size="compact" onClick={() => setEditingSlots(true)}>
            <Clock />
            <span className={hasClients ? 'max-sm:sr-only' : ''}>Posting slots</span>
          </Button>
        )}
        <AllClientsSwitch address={address} />
      </PageHeader>
      <div className="space-y-3">
        <PauseNotice />
        {isLimited && <UpgradeNote />}
        <Toolbar {...{ address, period, accounts, isLimited }} />
        {calendar.isPending && <Loading label="Loading your calendar..." />}
        <LoadFailure query={calendar} title="Failed to load the calendar." />
        {calendar.data?.hasMore && <TooManyPosts />}
        {days && <NoPosts days={days} isFiltered={Boolean(address.show ?? address.account)} />}
        {days && <DaysView view={view} date={address.date} days={days} moving={moving} />}
        {days && <SendMonth month={address.date.slice(0, 7)} />}
      </div>
      {moving.asking && (
        <MoveDialog post={moving.asking} gaps={days?.flatMap(({ gaps }) => gaps) ?? []} moving={moving} />
      )}
      <UndoBar moving={moving} />
      {isEditingSlots && <SlotsDialog accounts={accounts} onClose={() => setEditingSlots(false)} />}
    </>
  );
}

function NoPosts({ days, isFiltered }: { days: Day[]; isFiltered: boolean }) {
  const mayWrite = useMay('contributor');
  if (days.some(({ posts }) => posts.length > 0)) return null;
  if (isFiltered) return <Alert tone="info">No post of these days matches the filters.</Alert>;
  if (days.every(({ isPast }) => isPast)) return <Alert tone="info">These days had no posts.</Alert>;
  if (!mayWrite) return <Alert tone="info">Nothing is planned for these days.</Alert>;
  return (
    <Alert tone="info" title="Nothing is planned for these days">
      <Link to="/compose" className="font-bold underline underline-offset-2">
        Write a post
      </Link>
      , or{' '}
      <Link to="/ai-post-creation" className="font-bold underline underline-offset-2">
        generate a month of posts
      </Link>
      .
    </Alert>
  );
}

function UpgradeNote() {
  const tier = cheapestWith('calendar');
  return (
    <Alert tone="info" title="Your plan shows the next seven days">
      The full calendar adds month and week views, and any date. {tier && <UpgradeLink tier={tier} />}
    </Alert>
  );
}
