import { and, desc, eq, gt, inArray, isNull, ne } from 'drizzle-orm';
import type { Quote } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder, METHOD_NAMES } from '../../../domain/billing/payment.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Services } from '../services.ts';
import { payments, type Payment } from './tables.ts';

const WARNED_FOR = 3 * DAY;

/** Whether the money may already have left. The payer can still abandon an open prompt or card page. */
const mayBePaid = ({ status, automatic }: Payment) => status !== 'pending' || automatic;

/** An earlier payment with no result yet, which would make a new one a double payment. */
export async function undecidedPayment(
  { db, clock }: Services,
  userId: string,
  except?: string,
): Promise<Quote['undecided']> {
  const open = await db
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.userId, userId),
        inArray(payments.status, ['pending', 'unconfirmed', 'review']),
        isNull(payments.receiptNumber),
        gt(payments.createdAt, after(clock(), -WARNED_FOR)),
        except ? ne(payments.id, except) : undefined,
      ),
    )
    .orderBy(desc(payments.position));
  const payment = open.find(mayBePaid) ?? open[0];
  if (!payment) return null;
  const which = `${formatShillings(payment.amount)} (${describeOrder(payment)}, by ${payment.method === 'card' ? 'card' : METHOD_NAMES.mpesa})`;
  return {
    id: payment.id,
    mayBePaid: mayBePaid(payment),
    warning: `Your payment of ${which} is not ${mayBePaid(payment) ? 'confirmed yet' : 'finished'}. If it goes through as well, you pay for both, and get the time of both.`,
  };
}
