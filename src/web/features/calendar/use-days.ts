import { useMemo } from 'react';
import { GLIMPSE_DAYS } from '../../../domain/posts/calendar.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useNow } from '../../ui/use-now.ts';
import { layOutDays } from './days.ts';
import { periodOf, periodFrom } from './periods.ts';
import { STATE_FILTERS, useAddress } from './use-address.ts';

/** The days that the address asks for, or the coming week on a plan without the calendar. */
export function useDays() {
  const timeZone = useTimeZone();
  const now = useNow();
  const today = dateIn(now, timeZone);
  const address = useAddress(today);
  const isLimited = useApi('GET /api/usage').data?.features.calendar === false;
  const { view, date, show } = address;
  const period = useMemo(
    () => (isLimited ? periodFrom(today, GLIMPSE_DAYS) : periodOf(view, date)),
    [isLimited, today, view, date],
  );

  const query = { from: period.first, days: period.days };
  const calendar = useApi('GET /api/calendar', { query }, { refetchInterval: MINUTE });
  const accounts = useApi('GET /api/slots').data?.accounts;
  const account = accounts?.find(({ channelId }) => channelId === address.account);
  const posts = calendar.data?.posts;

  const days = useMemo(
    () =>
      posts &&
      layOutDays({
        period,
        posts: posts.filter(({ channelIds }) => !account || channelIds.includes(account.channelId)),
        accounts: account ? [account] : (accounts ?? []),
        statuses: show && STATE_FILTERS[show].statuses,
        timeZone,
        now,
        today,
      }),
    [period, posts, account, accounts, show, timeZone, now, today],
  );
  return { address, period, isLimited, calendar, accounts: accounts ?? [], days, timeZone };
}
