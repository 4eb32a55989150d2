import { useSearchParams } from 'react-router';
import { DEFAULT_RANGE_DAYS, lastDays } from '../../../domain/results/range.ts';
import { addDays, type DateRange } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useNow } from '../../ui/use-now.ts';

export type Scope = DateRange & { channelId: string | undefined };

const monthUpTo = (to: string) => ({ from: `${to.slice(0, 8)}01`, to });

export const PERIODS = {
  '7': ['Last 7 days', (today) => lastDays(7, today)],
  '30': ['Last 30 days', (today) => lastDays(30, today)],
  '90': ['Last 90 days', (today) => lastDays(90, today)],
  '365': ['Last 365 days', (today) => lastDays(365, today)],
  month: ['This month', monthUpTo],
  'last-month': ['Last month', (today) => monthUpTo(addDays(monthUpTo(today).from, -1))],
} satisfies Record<string, [label: string, rangeOn: (today: string) => DateRange]>;

const isDate = (text: string | null): text is string =>
  /^\d{4}-\d\d-\d\d$/.test(text ?? '') && !Number.isNaN(Date.parse(text ?? ''));

/** The days and the account on show. They live in the address, so that a view can be shared. */
export function useScope() {
  const [params, setParams] = useSearchParams();
  const today = dateIn(useNow(), useTimeZone());
  const [from, to] = [params.get('from'), params.get('to')];
  const custom = isDate(from) && isDate(to) ? { from, to } : undefined;
  const [named, preset] = Object.entries(PERIODS).find(([key]) => key === params.get('period')) ?? [];
  const range = custom ?? preset?.[1](today) ?? lastDays(DEFAULT_RANGE_DAYS, today);

  function change(fields: Record<string, string | undefined>) {
    // Read from the address, since the page may not yet have followed a tap on Results or Reports.
    const current = Object.fromEntries(new URLSearchParams(location.search));
    const kept = Object.entries({ ...current, ...fields });
    setParams(
      kept.flatMap(([name, value]) => (value ? [[name, value] as [string, string]] : [])),
      { replace: true },
    );
  }

  return {
    today,
    scope: { ...range, channelId: params.get('account') ?? undefined } satisfies Scope,
    period: custom ? 'custom' : (named ?? String(DEFAULT_RANGE_DAYS)),
    choosePeriod: (period: string) =>
      change(
        period === 'custom' ? { period: undefined, ...range } : { period, from: undefined, to: undefined },
      ),
    chooseRange: (chosen: DateRange) => change({ ...chosen }),
    chooseAccount: (account: string) => change({ account }),
  };
}
