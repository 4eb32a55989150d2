import { eq } from 'drizzle-orm';
import { onlyRow } from '../../infra/db/rows.ts';
import type { Services } from '../services.ts';
import { payments, type Payment } from './tables.ts';

export function updatePayment({ db }: Services, id: string, changes: Partial<Payment>): Promise<Payment> {
  return db.update(payments).set(changes).where(eq(payments.id, id)).returning().then(onlyRow);
}
