import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Network } from '../../../../domain/networks/network.ts';
import { sameToken } from '../../../infra/tokens.ts';
import { parseJson } from '../call-network.ts';
import { readPageChange } from '../facebook/webhook.ts';
import type { InboxChange } from '../inbox.ts';
import { readInstagramChange } from '../instagram/webhook.ts';
import { readMessageEvent } from './webhook-messages.ts';
import { webhookId, webhookTime } from './webhook-values.ts';

/** What one webhook says about one account. */
export interface AccountChanges {
  network: Network;
  accountId: string;
  changes: InboxChange[];
}

const SOURCES = {
  page: { network: 'facebook', readChange: readPageChange },
  instagram: { network: 'instagram', readChange: readInstagramChange },
} as const;

const list = z.array(z.unknown()).catch([]);
const envelope = z.object({ object: z.enum(['page', 'instagram']), entry: list });
const accountEntry = z.looseObject({
  id: webhookId,
  time: webhookTime,
  changes: list,
  messaging: list,
  standby: list,
});

/** Checks the `X-Hub-Signature-256` header. It needs the bytes as they came, because Meta escapes JSON its own way. */
export function isSignedByMeta(body: Buffer, signature: string | undefined, appSecret: string): boolean {
  return sameToken(signature ?? '', `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`);
}

/** The comments and messages in a webhook. Whatever else it holds is left out, and never throws. */
export function readWebhook(body: Buffer, now: Date): AccountChanges[] {
  const payload = envelope.safeParse(parseJson(body.toString())).data;
  if (!payload) return [];
  const { network, readChange } = SOURCES[payload.object];

  return payload.entry.flatMap((unread) => {
    const entry = accountEntry.safeParse(unread).data;
    if (!entry) return [];
    const source = { accountId: entry.id, at: entry.time ?? now };
    const changes = [
      // One of Meta's samples has a change's fields on the entry itself.
      ...[entry, ...entry.changes].flatMap((change) => readChange(change, source)),
      ...entry.messaging.flatMap((event) => readMessageEvent(event, source, { standby: false })),
      ...entry.standby.flatMap((event) => readMessageEvent(event, source, { standby: true })),
    ];
    return changes.length > 0 ? [{ network, accountId: entry.id, changes }] : [];
  });
}
