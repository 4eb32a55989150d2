import { desc, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { ROUTES, type RouteKey } from '../../../contract/index.ts';
import type { KeyAction } from '../../../contract/keys.ts';
import type { Route } from '../../../contract/route.ts';
import { KEY_HISTORY_DAYS } from '../../../domain/automation/keys.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { keyActions } from './tables.ts';

const LISTED = 200;

/** What an answer may say of the change that it made. */
const told = z
  .object({
    message: z.string(),
    post: z.object({ id: z.uuid() }),
    product: z.object({ name: z.string(), price: z.string(), soldOut: z.boolean() }),
  })
  .partial()
  .catch({});

/** The call has succeeded, so failing to note it must not make its caller try again. */
export async function noteAction(services: Services, keyId: string, call: RouteKey, answer: unknown) {
  const { scope, summary }: Route = ROUTES[call];
  if (call.startsWith('GET') || scope === 'read') return;
  const { message, post, product } = told.parse(answer);
  const ofProduct =
    product && `Saved ${product.name}: ${product.soldOut ? 'sold out' : product.price || 'no price'}.`;
  const words = firstCharacters(ofProduct ?? message ?? `${summary.split(/[.:;,]/)[0]}.`, 300);
  await services.db
    .insert(keyActions)
    .values({ keyId, call, words, postId: post?.id, createdAt: services.clock() })
    .catch((error: unknown) => services.log.error({ err: error }, "A key's action could not be noted"));
}

export async function listActions(db: Db, keyId: string): Promise<KeyAction[]> {
  const rows = await db
    .select()
    .from(keyActions)
    .where(eq(keyActions.keyId, keyId))
    .orderBy(desc(keyActions.position))
    .limit(LISTED);
  return rows.map(({ call, words, postId, createdAt }) => ({
    at: createdAt.toISOString(),
    call,
    words,
    postId,
  }));
}

export async function pruneActions(db: Db, now: Date): Promise<void> {
  await db.delete(keyActions).where(lt(keyActions.createdAt, after(now, -KEY_HISTORY_DAYS * DAY)));
}
