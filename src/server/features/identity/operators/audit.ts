import type { Services } from '../../services.ts';
import { getUser } from '../users.ts';
import { auditEntries } from './tables.ts';

interface Deed {
  /** Null for the command line. */
  operatorId: string | null;
  /** Names no customer, so that nothing of theirs stays when their account goes. */
  action: string;
  customerId?: string | null;
  reason?: string;
}

/** Call it in the transaction of the change, so that no change goes unrecorded. */
export async function audit(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  { operatorId, action, customerId, reason }: Deed,
): Promise<void> {
  const actor = operatorId && (await getUser(db, operatorId)).username;
  await db.insert(auditEntries).values({ at: clock(), actor, userId: customerId, action, reason });
}
