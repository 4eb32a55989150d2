import { groupBy } from '../../../domain/group-by.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { PlanLimitError } from '../../features/billing/limits.ts';
import { clientToConnect } from '../../features/channels/account-kinds.ts';
import { lockChannels, saveChannels, type Channel } from '../../features/channels/channels.ts';
import { endAttempt, type ConnectAttempt, type Offer } from '../../features/channels/connect-attempts.ts';
import { requireRoomFor } from '../../features/channels/platform-limit.ts';
import { recordEvent } from '../../features/events/record-event.ts';
import { restartReadings } from '../../features/inbox/reading/readings.ts';
import { fitToPlan } from '../../features/plan-limits/fit-to-plan.ts';
import { liftHold, onChannels } from '../../features/posts/deliveries/holds.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { Account, Credentials } from '../../integrations/networks/account.ts';

export interface Connected {
  channelIds: string[];
  networks: Network[];
  /** A second network, for which the plan had no room. */
  leftOut: Network | undefined;
}

/** Connects the networks that the plan has room for, the consent's own first. With room for none, it refuses. */
export function connectOffers(outer: Services, attempt: ConnectAttempt, offers: Offer[]): Promise<Connected> {
  return inTransaction(outer, async (services) => {
    const { workspaceId } = attempt;
    const { connected } = await lockChannels(services.db, workspaceId);
    const ownFirst = offers.toSorted((a, b) => Number(a.linkedTo !== null) - Number(b.linkedTo !== null));
    const { sandbox } = clientToConnect(services, attempt);
    const saved: Channel[] = [];
    const networks: Network[] = [];
    let refused: { network: Network; error: PlanLimitError } | undefined;
    for (const [network, group] of groupBy(ownFirst, (offer) => offer.network)) {
      try {
        await requireRoomFor(services, workspaceId, network, [...connected, ...saved]);
      } catch (error) {
        if (!(error instanceof PlanLimitError)) throw error;
        refused = { network, error };
        continue;
      }
      const known = connected.filter((channel) => channel.network === network && channel.sandbox === sandbox);
      const accounts = group.map(({ account }) => keepRefreshToken(services, account, known));
      saved.push(...(await saveChannels(services, workspaceId, { network, sandbox }, accounts)));
      networks.push(network);
    }
    if (refused && saved.length === 0) throw refused.error;

    const channelIds = idsOf(saved);
    await fitToPlan(services, workspaceId);
    await liftHold(services, onChannels(channelIds), 'reconnect');
    await restartReadings(services, channelIds);
    await endAttempt(services.db, attempt.id);
    const byClient = attempt.linkId !== null;
    for (const channelId of channelIds)
      await recordEvent(services, workspaceId, { type: 'channel.connected', data: { channelId, byClient } });
    return { channelIds, networks, leftOut: refused?.network };
  });
}

/** A network may give a refresh token only with the first consent, and a reconnect must not lose it. */
function keepRefreshToken({ vault }: Services, account: Account, known: Channel[]): Account {
  const sealed = known.find(({ remoteId }) => remoteId === account.id)?.sealedCredentials;
  if (!sealed || account.credentials.refreshToken) return account;
  const { refreshToken } = vault.open(sealed) as Credentials;
  return { ...account, credentials: { ...account.credentials, refreshToken } };
}
