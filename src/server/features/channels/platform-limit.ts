import { eq, inArray } from 'drizzle-orm';
import type { Network } from '../../../domain/networks/network.ts';
import type { Db } from '../../infra/db/database.ts';
import { planOfWorkspace, requireRoom } from '../billing/limits.ts';
import type { Services } from '../services.ts';
import { networksOf, type Channel } from './channels.ts';
import { channels } from './tables.ts';

/** Another account on a network that is connected is never refused, and nor is a reconnect. */
export async function requireRoomFor(
  services: Services,
  workspaceId: string,
  network: Network,
  connected: Channel[],
): Promise<void> {
  const networks = networksOf(connected);
  if (networks.includes(network)) return;
  requireRoom(await planOfWorkspace(services, workspaceId), 'platforms', {
    used: networks.length,
    wanted: 1,
    advice: 'You can disconnect a platform to make room.',
  });
}

/** The networks that a limit leaves active: those that the user picked, then those active now, then the first connected. */
export function activeNetworks(connected: Channel[], limit: number | null): Network[] {
  const rank = ({ picked, heldByPlan }: Channel) => (picked ? 0 : 2) + Number(heldByPlan);
  return networksOf(connected.toSorted((a, b) => rank(a) - rank(b))).slice(0, limit ?? undefined);
}

export async function markPicked(db: Db, workspaceId: string, networks: Network[]): Promise<void> {
  await db
    .update(channels)
    .set({ picked: inArray(channels.network, networks) })
    .where(eq(channels.workspaceId, workspaceId));
}

export async function markHeldByPlan(db: Db, ids: string[], heldByPlan: boolean): Promise<void> {
  await db.update(channels).set({ heldByPlan }).where(inArray(channels.id, ids));
}
