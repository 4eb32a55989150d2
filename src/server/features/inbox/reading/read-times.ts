import { and, eq, inArray, sql } from 'drizzle-orm';
import { inboxRulesOf } from '../../../../domain/networks/inbox.ts';
import { after, DAY, HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import { describeFault } from '../../../infra/disk.ts';
import { NoInboxAccess } from '../../../integrations/networks/inbox.ts';
import { hasRemedy, NetworkError } from '../../../integrations/networks/outcome.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { inEachWorkspace } from '../../workspaces/prune-rows.ts';
import { inboxReadings } from '../tables.ts';
import { hasInbox, type ReadingState } from './readings.ts';

const LONGEST_BACK_OFF = 4 * HOUR;

/** The network's usual time between readings, stretched once the site's accounts together would pass its quota. */
export async function pollInterval({ db }: Services, channel: NetworkChannel): Promise<number> {
  const { pollMinutes = 60, sitePollsPerDay } = inboxRulesOf(channel.network) ?? {};
  if (!sitePollsPerDay) return pollMinutes * MINUTE;
  const accounts = await db.$count(
    channels,
    and(onSameApp(channel), eq(channels.status, 'active'), hasInbox),
  );
  return Math.max(pollMinutes * MINUTE, Math.ceil((accounts * DAY) / sitePollsPerDay));
}

/** What to store after a failed reading. A wait that binds our whole app is passed on to its other accounts. */
export async function afterFailure(
  services: Services,
  channel: NetworkChannel,
  { failures }: ReadingState,
  error: unknown,
): Promise<Partial<ReadingState>> {
  const now = services.clock();
  // It is still tried, because the owner may grant access in the network's own app.
  if (error instanceof NoInboxAccess || hasRemedy(error, 'reconnect'))
    return { noAccess: true, problem: error.message, dueAt: after(now, HOUR) };

  const refusal = error instanceof NetworkError ? error : undefined;
  const backOff = Math.min(LONGEST_BACK_OFF, (await pollInterval(services, channel)) * 2 ** failures);
  const notBefore = refusal?.waitMs ? after(now, refusal.waitMs) : undefined;
  if (notBefore && refusal?.scope === 'app') await holdBackAll(services, channel, notBefore);
  return {
    failures: failures + 1,
    problem: `It could not be read just now, and will be tried again. ${refusal?.message ?? describeFault(error)}`,
    notBefore,
    dueAt: notBefore ?? after(now, backOff),
  };
}

async function holdBackAll({ db: outer }: Services, channel: NetworkChannel, until: Date): Promise<void> {
  const ids = outer.select({ id: channels.id }).from(channels).where(onSameApp(channel));
  const { notBefore, dueAt } = inboxReadings;
  await inEachWorkspace(outer, inboxReadings, inArray(inboxReadings.channelId, ids), (db, theirs) =>
    db
      .update(inboxReadings)
      .set({ notBefore: sql`greatest(${notBefore}, ${until})`, dueAt: sql`greatest(${dueAt}, ${until})` })
      .where(theirs)
      .execute(),
  );
}

const onSameApp = ({ network, sandbox }: NetworkChannel) =>
  and(eq(channels.network, network), eq(channels.sandbox, sandbox));
