import { and, eq } from 'drizzle-orm';
import { NETWORK_NAMES, PROFILES } from '../../../domain/networks/network.ts';
import { isOnNetwork, needsReconnect } from '../../features/channels/channels.ts';
import { channels } from '../../features/channels/tables.ts';
import { operators } from '../../features/identity/operators/tables.ts';
import type { Services } from '../../features/services.ts';
import { memberships, workspaces } from '../../features/workspaces/tables.ts';
import { SetupError } from '../../infra/errors.ts';
import { sendTestPost } from './test-post.ts';

export interface TestAccount {
  id: string;
  label: string;
}

/** The work of `chapisha doctor --post`, as JSON: the accounts to choose from or, given one's id, the findings. */
export async function answerTestPost(services: Services, [id]: string[]): Promise<string> {
  const accounts = await operatorsAccounts(services);
  if (id === undefined)
    return JSON.stringify(accounts.map(({ channel, label }): TestAccount => ({ id: channel.id, label })));
  const chosen = accounts.find(({ channel }) => channel.id === id);
  if (!chosen) throw new SetupError('That account is no longer connected.');
  return JSON.stringify(await sendTestPost(services, chosen.channel));
}

/** Never a customer's account, and none that needs a video or a person's choices. */
async function operatorsAccounts({ db, networks }: Services) {
  const rows = await db
    .select({ channel: channels, workspace: workspaces.name })
    .from(channels)
    .innerJoin(workspaces, eq(workspaces.id, channels.workspaceId))
    .innerJoin(memberships, and(eq(memberships.workspaceId, workspaces.id), eq(memberships.role, 'owner')))
    .innerJoin(operators, eq(operators.userId, memberships.userId))
    .where(and(eq(channels.sandbox, false), eq(channels.status, 'active')))
    .orderBy(channels.createdAt, channels.id);
  return rows.flatMap(({ channel, workspace }) => {
    if (!isOnNetwork(channel) || needsReconnect(networks, channel)) return [];
    const { takesOnlyVideo, needsChoices } = PROFILES[channel.network];
    const label = `${channel.name} on ${NETWORK_NAMES[channel.network].short}, in the workspace ${workspace}`;
    return takesOnlyVideo || needsChoices ? [] : { channel, label };
  });
}
