import { count, countOf } from '../../core/counters.ts';
import { settingsOf } from '../../core/settings.ts';
import { DAY, SECOND } from '../../core/time.ts';
import { graphError } from '../meta/graph/errors.ts';
import { viewer, type Call, type Fields } from './call.ts';

const DAILY = { post: 250, reply: 1000, delete: 100 };
const DAILY_WHEN_LIFTED = 1_000_000;

type Action = keyof typeof DAILY;

const FIELDS: Fields<Call> = {
  quota_usage: (call) => usageOf(call, 'post'),
  config: (call) => configOf(call, 'post'),
  reply_quota_usage: (call) => usageOf(call, 'reply'),
  reply_config: (call) => configOf(call, 'reply'),
  delete_quota_usage: (call) => usageOf(call, 'delete'),
  delete_config: (call) => configOf(call, 'delete'),
};

/** When each action was done, by its number. Deleting a post gives nothing back. */
const times = ({ world }: Call) => world.journal.table<number>('threads.usage');
const keyOf = ({ account }: Call, action: Action) => `threads/${account.id}/${action}`;

export function publishingLimit(call: Call) {
  return { data: [viewer(call, FIELDS, 'quota_usage')(call)] };
}

export function requireRoom(call: Call, action: Action): void {
  if (usageOf(call, action) >= configOf(call, action).quota_total) {
    throw graphError(613, `The profile has reached its ${action} limit for 24 hours.`);
  }
}

export function recordUse(call: Call, action: Action): void {
  const key = keyOf(call, action);
  times(call).put(`${key}/${count(call.world, key)}`, call.world.now());
}

function configOf({ world }: Call, action: Action) {
  const total = settingsOf(world).quotasLifted ? DAILY_WHEN_LIFTED : DAILY[action];
  return { quota_total: total, quota_duration: DAY / SECOND };
}

/** The window moves, so this searches for the last use that has left it. */
function usageOf(call: Call, action: Action): number {
  const key = keyOf(call, action);
  const total = countOf(call.world, key);
  let [low, high] = [0, total];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((times(call).get(`${key}/${middle}`) ?? 0) > call.world.now() - DAY) high = middle - 1;
    else low = middle;
  }
  return total - low;
}
