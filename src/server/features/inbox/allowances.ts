import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { DAY } from '../../../domain/time/durations.ts';
import { AppError } from '../../infra/errors.ts';
import { countAttempt } from '../../infra/rate-limit.ts';
import type { Inbox } from '../../integrations/networks/inbox.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Channel } from '../channels/channels.ts';
import type { Services } from '../services.ts';

/** Counts one use by this subject, and says whether the day's allowance had room for it. */
export async function spendAllowance(
  services: Services,
  name: string,
  max: number,
  subject: string,
): Promise<boolean> {
  try {
    await countAttempt(services, { name, what: 'calls', max, windowMs: DAY }, subject);
    return true;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}

/** Refuses a reply or a hiding, as its network would, once the account has had its share of the site's quota. */
export async function spendAction(
  services: Services,
  { network, remoteId }: Channel,
  { actionsPerDay }: Inbox,
): Promise<void> {
  if (!actionsPerDay) return;
  if (await spendAllowance(services, 'inbox-actions', actionsPerDay, `${network}:${remoteId}`)) return;
  const name = NETWORK_NAMES[network].short;
  throw new NetworkError(
    'rejected',
    `All of this site's accounts share one ${name} quota, so each has ${actionsPerDay} replies and hidings a day. Do this one on ${name}.`,
  );
}
