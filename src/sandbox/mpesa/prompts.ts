import { count } from '../core/counters.ts';
import { notify } from '../core/notify.ts';
import { entryOf } from '../core/request.ts';
import { MINUTE, nairobiTime } from '../core/time.ts';
import type { World } from '../core/world.ts';

export type Prompt = {
  /** The `CheckoutRequestID`. */
  id: string;
  merchantRequestId: string;
  shortcode: string;
  phone: string;
  amount: number;
  reference: string;
  callbackUrl: string;
  sentAt: number;
  fault?: string;
  result?: { code: string; at: number; receipt: string };
};

export const CALLBACKS = ['once', 'twice', 'never', 'wrong-amount', 'forged', 'sparse'] as const;
type Callback = (typeof CALLBACKS)[number];

const PROMPT_LIFE = MINUTE;
const DESCRIPTIONS: Record<string, string> = {
  0: 'The service request is processed successfully.',
  1: 'The balance is insufficient for the transaction.',
  1001: 'Unable to lock subscriber, a transaction is already in process for the current subscriber',
  1019: 'Transaction has expired',
  1032: 'Request cancelled by user',
  1037: 'DS timeout user cannot be reached',
  2001: 'The initiator information is invalid.',
  2002: 'The agent number and the store number do not match.',
  2029: 'Failed due to an unresolved reason type.',
  4999: 'The transaction is still under processing',
};

export const prompts = (world: World) => world.journal.table<Prompt>('mpesa.prompts');
const latestIds = (world: World) => world.journal.table<string>('mpesa.phones');

export function addPrompt(world: World, prompt: Prompt): void {
  prompts(world).put(prompt.id, prompt);
  latestIds(world).put(prompt.phone, prompt.id);
}

export function latestPrompt(world: World, phone: string): Prompt | undefined {
  return prompts(world).get(latestIds(world).get(phone) ?? '');
}

export function settle(world: World, prompt: Prompt, code: string): Prompt {
  const receipt = `SBX${String(count(world, 'mpesa.receipts')).padStart(7, '0')}`;
  const settled = { ...prompt, result: { code, at: world.now(), receipt } };
  prompts(world).put(prompt.id, settled);
  return settled;
}

/** The clock is injected, so no timer can end a prompt. It expires when it is next read after its minute. */
export function expireIfDue(world: World, prompt: Prompt | undefined): Prompt | undefined {
  if (
    !prompt ||
    prompt.result ||
    prompt.fault === 'stay-pending' ||
    world.now() - prompt.sentAt < PROMPT_LIFE
  )
    return prompt;
  const expired = settle(world, prompt, '1037');
  void callBack(world, expired, 'once');
  return expired;
}

/** Gives the status with which each delivery was answered. */
export async function callBack(world: World, prompt: Prompt, how: Callback): Promise<(number | null)[]> {
  if (how === 'never' || !prompt.result) return [];
  const code = how === 'forged' ? '0' : prompt.result.code;
  const items = [
    { Name: 'Amount', Value: how === 'wrong-amount' ? prompt.amount - 1 : prompt.amount },
    { Name: 'MpesaReceiptNumber', Value: prompt.result.receipt },
    { Name: 'Balance' },
    { Name: 'TransactionDate', Value: Number(timestamp(prompt.result.at)) },
    { Name: 'PhoneNumber', Value: Number(prompt.phone) },
  ];
  const sparse = [
    { Name: 'PhoneNumber', Value: '2547*****000' },
    ...items.slice(0, 2).map(({ Name, Value }) => ({ Name, Value: String(Value) })),
    { Name: 'Balance', Value: null },
  ];
  const stkCallback = {
    ...idsOf(prompt),
    ResultCode: /^\d+$/.test(code) ? Number(code) : code,
    ResultDesc: describe(code),
    CallbackMetadata: code === '0' ? { Item: how === 'sparse' ? sparse : items } : undefined,
  };
  const send = () =>
    notify(world, prompt.callbackUrl, JSON.stringify({ Body: { stkCallback } }), {
      'content-type': 'application/json;charset=UTF-8',
    });
  return how === 'twice' ? [await send(), await send()] : [await send()];
}

export function idsOf({ id, merchantRequestId }: Prompt) {
  return { MerchantRequestID: merchantRequestId, CheckoutRequestID: id };
}

export function describe(code: string): string {
  return entryOf(DESCRIPTIONS, code) ?? 'The transaction could not be completed.';
}

export function timestamp(time: number): string {
  return nairobiTime(time).replace(/\D/g, '');
}
