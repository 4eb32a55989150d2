import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { audit } from '../../features/identity/operators/audit.ts';
import { users } from '../../features/identity/tables.ts';
import { setTakenDown, shopOf } from '../../features/sales/shops.ts';
import { shops } from '../../features/sales/tables.ts';
import type { Services } from '../../features/services.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';
import { memberships } from '../../features/workspaces/tables.ts';
import { ownedWorkspaces, ownerOf } from '../../features/workspaces/workspaces.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { containing } from './lists.ts';

export function shopsOfCustomer(db: Db, customerId: string) {
  return db
    .select()
    .from(shops)
    .where(inArray(shops.workspaceId, ownedWorkspaces(db, customerId)))
    .orderBy(shops.address);
}

/** A complaint names a page or a website, and not its owner. */
export function ownsShopLike(db: Db, search: string): SQL {
  const owners = db
    .select({ id: memberships.userId })
    .from(memberships)
    .innerJoin(shops, eq(shops.workspaceId, memberships.workspaceId))
    .where(and(eq(memberships.role, 'owner'), containing(search, [shops.address, shops.website])));
  return inArray(users.id, owners);
}

export async function takeDownByHand(
  outer: Services,
  operatorId: string,
  workspaceId: string,
  takenDown: boolean,
): Promise<void> {
  const [owner] = await ownerOf(outer.db, workspaceId);
  if (!owner) throw notFound('That shop');
  await withWorkspaceLock(outer, workspaceId, async (services) => {
    const { address, website } = await shopOf(services.db, workspaceId);
    await setTakenDown(services.db, workspaceId, takenDown);
    const shop = [address && `/shop/${address}`, website].filter(Boolean).join(' and ') || 'a shop';
    const action = takenDown ? `Took down ${shop}` : `Allowed ${shop} again`;
    await audit(services, { operatorId, customerId: owner.id, action });
  });
}
