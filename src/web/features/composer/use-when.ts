import type { PostView } from '../../../contract/posts.ts';
import { after, MINUTE, PAST_TIME_GRACE } from '../../../domain/time/durations.ts';
import { causeOf, isNoAnswer } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useIsOffline } from '../../api/signal.ts';
import { useNow } from '../../ui/use-now.ts';
import type { Account } from './accounts.ts';
import type { Draft, Timing } from './draft.ts';

export interface When {
  timing: Timing;
  /** With no account connected, a post can only be a draft. */
  isDraftOnly: boolean;
  /** The instant to show, if there is one. */
  time?: string | undefined;
  slot: string | undefined;
  request: { scheduledTime?: string | undefined; draft?: boolean; atNextSlot?: boolean };
  /** Why it cannot be saved for this time. */
  obstacle?: string | undefined;
}

export function useWhen(draft: Draft, accounts: Account[], post: PostView | undefined): When {
  const now = useNow();
  const isDraftOnly = accounts.some(({ channelId }) => !channelId);
  const timing = isDraftOnly ? 'draft' : draft.timing;
  const next = useApi(
    'GET /api/slots/next',
    { query: { channelIds: accounts.flatMap(({ channelId }) => channelId ?? []).join() } },
    { enabled: timing === 'slot', refetchInterval: MINUTE, refetchOnReconnect: true },
  );
  const isOffline = useIsOffline() || isNoAnswer(next.error);
  const base = { timing, isDraftOnly, slot: isOffline ? undefined : next.data?.scheduledTime };
  const { time } = draft;

  if (timing === 'now') return { ...base, request: { scheduledTime: 'now' } };
  if (timing === 'draft')
    return { ...base, request: { draft: true, scheduledTime: new Date(time) > now ? time : undefined } };
  if (timing === 'slot') {
    if (base.slot) return { ...base, time: base.slot, request: { scheduledTime: base.slot } };
    // If the user saves before the slot has loaded, the save looks it up.
    if (isOffline || !next.isError) return { ...base, request: { atNextSlot: true } };
    const obstacle = `The next free slot is not known. ${causeOf(next.error)} You can pick a time instead.`;
    return { ...base, request: {}, obstacle };
  }
  // An edit that leaves the time alone leaves each account's time, and any hold, alone too.
  if (post?.deliveries.some(({ state, scheduledTime }) => state === 'scheduled' && scheduledTime === time))
    return { ...base, time, request: {} };
  if (time === '') return { ...base, request: {}, obstacle: 'Pick a date and a time.' };
  const hasPassed = new Date(time) < after(now, -PAST_TIME_GRACE);
  return {
    ...base,
    time,
    request: { scheduledTime: time },
    obstacle: hasPassed ? 'That time has passed. Pick a later one.' : undefined,
  };
}
