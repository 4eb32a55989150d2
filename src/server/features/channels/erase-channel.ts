import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Channel } from './channels.ts';
import { channels } from './tables.ts';

/** One person's consent, live or in the sandbox. */
export type Grant = Pick<Channel, 'grantor' | 'sandbox'>;

export async function workspacesOfGrant(db: Db, { grantor, sandbox }: Grant): Promise<string[]> {
  const rows = await db
    .selectDistinct({ workspaceId: channels.workspaceId })
    .from(channels)
    .where(and(eq(channels.grantor, grantor), eq(channels.sandbox, sandbox)));
  return rows.map(({ workspaceId }) => workspaceId);
}

/**
 * Deletes a channel with all that refers to it, after `keep` has moved what must stay to an anonymous placeholder
 * channel.
 */
export async function eraseChannel(
  db: Db,
  { id, workspaceId, network, sandbox, createdAt }: Channel,
  keep: (standInId: string) => Promise<void>,
): Promise<void> {
  const standInId = randomUUID();
  await db.insert(channels).values({
    id: standInId,
    workspaceId,
    network,
    sandbox,
    createdAt,
    remoteId: standInId,
    grantor: standInId,
    name: 'Removed account',
    status: 'disconnected',
  });
  await keep(standInId);
  await db.delete(channels).where(eq(channels.id, id));
}
