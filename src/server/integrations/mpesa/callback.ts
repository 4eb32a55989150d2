import { z } from 'zod';

/** Codes come as numbers or as text, and some hold letters. A missing one must never read as 0. */
export const code = z.union([z.number(), z.string().trim().min(1).max(40)]).transform(String);

const item = z.object({ Name: z.string(), Value: z.unknown().optional() });
const envelope = z.object({
  Body: z.object({
    stkCallback: z.object({
      CheckoutRequestID: z.string().min(1).max(100),
      ResultCode: code,
      CallbackMetadata: z.object({ Item: z.array(item) }).catch({ Item: [] }),
    }),
  }),
});

/** What a callback claims. Nothing signs it, so it proves nothing. */
export function readCallback(body: unknown) {
  const callback = envelope.safeParse(body).data?.Body.stkCallback;
  if (!callback) return undefined;
  const valueOf = (name: string) =>
    code.safeParse(callback.CallbackMetadata.Item.find(({ Name }) => Name === name)?.Value).data ?? '';
  const [amount, receipt] = [valueOf('Amount'), valueOf('MpesaReceiptNumber')];
  return {
    checkoutId: callback.CheckoutRequestID,
    resultCode: callback.ResultCode,
    amount: amount === '' ? null : amount,
    receipt: /^[A-Z\d]{6,20}$/i.test(receipt) ? receipt : null,
  };
}
