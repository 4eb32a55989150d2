import { useMemo } from 'react';
import { MINUTE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { zoneLabel } from '../../ui/format-time.ts';
import { LoadFailure } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page.tsx';
import { Loading } from '../../ui/states.tsx';
import { useNow } from '../../ui/use-now.ts';
import { AllClientsSwitch } from './all-clients-switch.tsx';
import { DaysView, TooManyPosts } from './days-view.tsx';
import { layOutDays } from './days.ts';
import { periodOf } from './periods.ts';
import { Toolbar } from './toolbar.tsx';
import { STATE_FILTERS, useAddress } from './use-address.ts';
import { useMoving } from './use-moving.ts';

/** Posts are moved only on their own client's calendar, where its slots and its clocks are in view. */
export default function AllClients() {
  const { address, period, calendar, days, limited, timeZone } = useAllDays();
  const moving = useMoving({ isLocked: true });
  const { view, date, show } = address;

  return (
    <>
      <PageHeader leadOnPhones title="Calendar" lead={`All clients, in ${zoneLabel(timeZone)}.`}>
        <AllClientsSwitch address={address} />
      </PageHeader>
      <div className="space-y-3">
        <Toolbar {...{ address, period }} accounts={[]} isLimited={false} />
        {calendar.isPending && <Loading label="Loading your calendar..." />}
        <LoadFailure query={calendar} title="Failed to load the calendar." />
        {limited.length > 0 && (
          <Alert tone="info">
            Only the next seven days are shown for {new Intl.ListFormat('en-GB').format(limited)}, whose plan
            has no calendar.
          </Alert>
        )}
        {calendar.data?.hasMore && <TooManyPosts />}
        {days?.every(({ posts }) => posts.length === 0) && (
          <Alert tone="info">
            {show ? 'No post of these days matches the filter.' : 'No client has a post on these days.'}
          </Alert>
        )}
        {days && <DaysView view={view} date={date} days={days} moving={moving} />}
      </div>
    </>
  );
}

function useAllDays() {
  const [timeZone, now, { all }] = [useTimeZone(), useNow(), useWorkspaces()];
  const today = dateIn(now, timeZone);
  const address = useAddress(today);
  const { view, date, show } = address;
  const period = useMemo(() => periodOf(view, date), [view, date]);
  const query = { from: period.first, days: period.days };
  const calendar = useApi('GET /api/calendar/all', { query }, { refetchInterval: MINUTE });
  const { data } = calendar;

  const days = useMemo(() => {
    // A workspace that was just joined is left out until its name is known.
    const posts = data?.posts.flatMap((post) => {
      const client = all.find(({ id }) => id === post.workspaceId);
      return client ? { ...post, client } : [];
    });
    const statuses = show && STATE_FILTERS[show].statuses;
    const laidOut = posts && layOutDays({ period, posts, accounts: [], statuses, timeZone, now, today });
    // A free slot belongs to one client.
    return laidOut?.map((day) => ({ ...day, gaps: [] }));
  }, [data, all, period, show, timeZone, now, today]);
  const limited = all.filter(({ id }) => data?.limited.includes(id)).map(({ label }) => label);
  return { address, period, calendar, days, limited, timeZone };
}
