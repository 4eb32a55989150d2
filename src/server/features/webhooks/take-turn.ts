import { and, eq, lte, ne, sql } from 'drizzle-orm';
import { after, DAY, SECOND } from '../../../domain/time/durations.ts';
import { postWebhook, type Answer } from '../../integrations/links/post-webhook.ts';
import { connectionsTo } from '../../integrations/links/request-public.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { findMember } from '../workspaces/memberships.ts';
import { withBodies, type Written } from './messages.ts';
import { nextAttemptAt, pauseAsked } from './retries.ts';
import { endpointOf } from './secrets.ts';
import { webhookMessages, webhooks, type Webhook } from './tables.ts';
import { switchOff } from './webhooks.ts';

const MESSAGES_A_TURN = 200;
const AT_ONCE = 8;
// No request starts later in a turn than this.
const TURN = 2 * SECOND;
const PATIENCE = 3 * DAY;
const GONE = 410;

type Attempt = Answer & { message: Written };

/** A message stays due until its answer is stored, so a kill can repeat it but never lose it. */
export async function takeTurn(services: Services, webhook: Webhook, stop: AbortSignal): Promise<void> {
  const { db, clock } = services;
  const { id, workspaceId, makerId } = webhook;
  const hasMaker = makerId !== null && (await findMember(db, workspaceId, makerId)) !== undefined;
  const due = await db
    .select()
    .from(webhookMessages)
    .where(and(eq(webhookMessages.webhookId, id), lte(webhookMessages.dueAt, clock())))
    .orderBy(webhookMessages.dueAt, webhookMessages.position)
    .limit(MESSAGES_A_TURN);
  const attempts = hasMaker ? await sendSome(services, webhook, await withBodies(db, due), stop) : [];
  await withWorkspaceLock(services, workspaceId, async (within) => {
    if (!hasMaker) await switchOff(within, id, 'maker_left');
    if (attempts.length > 0) await recordAttempts(within, webhook, attempts);
    await within.db.update(webhooks).set({ busyUntil: clock() }).where(eq(webhooks.id, id));
  });
}

async function sendSome(services: Services, webhook: Webhook, due: Written[], stop: AbortSignal) {
  const endpoint = { ...endpointOf(services, webhook), agent: connectionsTo(webhook.url) };
  const attempts: Attempt[] = [];
  let endsAt = performance.now() + TURN;
  // A worker that is stopping does not wait for an endpoint. What it cuts off stays due.
  const hangUp = () => endpoint.agent.destroy();
  stop.addEventListener('abort', hangUp);

  async function sendInTurn(): Promise<void> {
    for (let message; !stop.aborted && performance.now() < endsAt && (message = due.shift());) {
      const answer = await postWebhook(endpoint, message);
      if (stop.aborted && answer.status === null) return;
      attempts.push({ ...answer, message });
      if (answer.status === GONE || pauseAsked(answer)) endsAt = 0;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, sendInTurn));
  stop.removeEventListener('abort', hangUp);
  hangUp();
  return attempts;
}

async function recordAttempts(services: Services, webhook: Webhook, attempts: Attempt[]): Promise<void> {
  const { db, clock } = services;
  const now = clock();
  const rows = attempts.map(({ message, status, problem }) => {
    const due = problem ? nextAttemptAt(message.attempts + 1, now) : null;
    return {
      id: message.id,
      status,
      problem,
      due,
      state: due ? 'waiting' : problem ? 'failed' : 'delivered',
    };
  });
  await db
    .update(webhookMessages)
    .set({
      state: sql`given.state`,
      status: sql`given.status`,
      problem: sql`given.problem`,
      dueAt: sql`given.due`,
      attempts: sql`${webhookMessages.attempts} + 1`,
      lastAttemptAt: now,
    })
    .from(
      sql`json_to_recordset(${JSON.stringify(rows)}) as given(id uuid, state text, status int, problem text, due timestamptz)`,
    )
    // "Send again" may have delivered it meanwhile.
    .where(and(eq(webhookMessages.id, sql`given.id`), ne(webhookMessages.state, 'delivered')));

  const pause = Math.max(...attempts.map((attempt) => pauseAsked(attempt) ?? 0));
  const [judged] = await db
    .update(webhooks)
    .set({
      failingSince: attempts.some(({ problem }) => !problem)
        ? null
        : sql`coalesce(${webhooks.failingSince}, ${now})`,
      notBefore: pause > 0 ? after(now, pause) : null,
    })
    // An address that was changed meanwhile is not judged by the old one's answers.
    .where(and(eq(webhooks.id, webhook.id), eq(webhooks.url, webhook.url)))
    .returning({ failingSince: webhooks.failingSince });
  if (!judged) return;

  const hasFailedForLong = judged.failingSince !== null && judged.failingSince <= after(now, -PATIENCE);
  if (attempts.some(({ status }) => status === GONE)) await switchOff(services, webhook.id, 'gone');
  else if (hasFailedForLong && rows.some(({ state }) => state === 'failed'))
    await switchOff(services, webhook.id, 'failing');
}
