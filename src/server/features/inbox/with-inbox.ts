import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { Account } from '../../integrations/networks/account.ts';
import { NoInboxAccess, type Inbox } from '../../integrations/networks/inbox.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Channel } from '../channels/channels.ts';
import { checkTokensSoon } from '../channels/token-checks.ts';
import { DeadConnection, withChannel } from '../channels/with-channel.ts';
import type { Services } from '../services.ts';

/**
 * As `withChannel`, so `work` may run twice, but only after a refusal that had no effect. A refused token is left
 * to publishing's own check, so that the inbox can never hold an account's posts by mistake.
 */
export async function withInbox<Result>(
  services: Services,
  channel: Channel,
  work: (inbox: Inbox, account: Account) => Promise<Result>,
): Promise<Result> {
  try {
    return await withChannel(services, channel, ({ client: { inbox }, account }) => {
      if (!inbox) throw new NetworkError('rejected', `${NETWORK_NAMES[channel.network].short} has no inbox.`);
      return work(inbox, account);
    });
  } catch (error) {
    if (error instanceof DeadConnection) await checkTokensSoon(services, channel.id);
    throw error;
  }
}

/** What a log may say of a failure. A network's own words can quote a reply or a visitor. */
export function causeOf(error: unknown) {
  if (error instanceof NoInboxAccess) return { cause: error.message };
  return error instanceof NetworkError ? { remedy: error.remedy, code: error.code } : { err: error };
}
