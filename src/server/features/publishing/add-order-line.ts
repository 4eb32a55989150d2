import { orderLineKind, withOrderLine } from '../../../domain/sales/order-line.ts';
import { writeOrderLine } from '../sales/write-order-line.ts';
import type { Attempt } from './attempt.ts';

/** Writes the line with the order link afresh, and stores it, so that a later look-up knows the text that was sent. */
export async function addOrderLine(attempt: Attempt): Promise<void> {
  const { services, delivery, typedText, media, move } = attempt;
  // The network already has the text.
  if (delivery.parts.length > 0 || delivery.state === 'processing') return;
  const line = await writeOrderLine(services, delivery, {
    text: typedText,
    media,
    options: delivery.options,
  });
  if (line === delivery.orderLine) return;
  await move.saveOrderLine(line);
  delivery.orderLine = line;
  attempt.text = withOrderLine(typedText, line);
}

export function lostLinkWarning({ delivery: { network, options, orderLine }, media }: Attempt) {
  if (orderLine !== null || orderLineKind(network, { media, options }) !== 'link') return undefined;
  return 'It went out without its order link, which needs a WhatsApp number or an online shop under Brand, and room in the text.';
}
