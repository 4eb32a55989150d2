import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { amountFor, MAX_SALE_AMOUNT } from '../../../domain/sales/limits.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireOwn } from '../access/authorize.ts';
import { recordEvent } from '../events/record-event.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { sales, type Sale } from './tables.ts';
import { traceSale } from './trace-sale.ts';

/** Gives the sale's id. With a key that was used before, it gives that sale's and records nothing. */
export function recordSale(
  outer: Services,
  actor: Actor,
  input: Received<'POST /api/sales', 'body'>,
): Promise<string> {
  const { workspace, userId } = actor;
  const { quantity, inboxItemId, idempotencyKey } = input;
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db, clock } = services;
    const [earlier] = idempotencyKey
      ? await db
          .select({ id: sales.id })
          .from(sales)
          .where(and(eq(sales.workspaceId, workspace.id), eq(sales.idempotencyKey, idempotencyKey)))
      : [];
    if (earlier) return earlier.id;

    const { credit, product } = await traceSale(services, workspace.id, input);
    const amount = input.amount ?? amountFor(quantity, product?.amount ?? 0);
    if (amount === 0 || amount > MAX_SALE_AMOUNT)
      throw badInput('amount_needed', `Say how much was paid. ${whyUnknown(product)}`);
    const sale = await db
      .insert(sales)
      .values({
        ...credit,
        workspaceId: workspace.id,
        inboxItemId,
        quantity,
        amount,
        day: dateIn(clock(), workspace.timeZone),
        authorId: userId,
        idempotencyKey,
        createdAt: clock(),
      })
      .returning()
      .then(onlyRow);
    await recordEvent(services, workspace.id, { type: 'sale.recorded', data: eventData(sale) });
    return sale.id;
  });
}

export function undoSale(outer: Services, actor: Actor, id: string): Promise<void> {
  const workspaceId = actor.workspace.id;
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db } = services;
    const which = and(eq(sales.workspaceId, workspaceId), eq(sales.id, id));
    const [sale] = await db.select().from(sales).where(which);
    if (!sale) throw notFound('That sale');
    requireOwn(actor, 'sales', sale.authorId);
    await db.delete(sales).where(which);
    await recordEvent(services, workspaceId, { type: 'sale.undone', data: eventData(sale) });
  });
}

function whyUnknown(product: { name: string; price: string } | undefined): string {
  if (!product) return 'No single product gives the price.';
  return product.price
    ? `The price of ${product.name} is "${product.price}".`
    : `${product.name} has no price.`;
}

function eventData({ id, postId, productId, channelId, inboxItemId, reference, quantity, amount }: Sale) {
  return { saleId: id, postId, productId, channelId, inboxItemId, reference, quantity, amount };
}
