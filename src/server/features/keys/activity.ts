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

/** These need more than `read`, but change nothing that a person would look for. */
const UNLISTED: RouteKey[] = [
  'POST /api/briefs/read',
  'POST /api/imports/preview',
  'POST /api/inbox/:id/answering',
  'POST /api/inbox/:id/draft',
  'POST /api/inbox/drafts',
  'POST /api/inbox/refresh',
  'POST /api/media/auto-select',
  'POST /api/posters/layouts',
  'POST /api/posters/preview',
  'POST /api/posts/follow-edit',
  'POST /api/posts/replace/preview',
  'POST /api/posts/similar',
  'POST /api/rewrite',
  'POST /api/writer/warm',
];

/** What an answer may say of the change that it made. */
const told = z
  .object({
    message: z.string(),
    repeated: z.boolean(),
    post: z.object({ id: z.uuid(), postText: z.string() }),
    product: z.object({ name: z.string(), price: z.string(), soldOut: z.boolean() }),
  })
  .partial()
  .catch({});

/** The call has succeeded, so failing to note it must not make its caller try again. */
export async function noteAction(services: Services, keyId: string, call: RouteKey, answer: unknown) {
  const { scope, summary }: Route = ROUTES[call];
  if (call.startsWith('GET') || scope === 'read' || UNLISTED.includes(call)) return;
  const { message, repeated, post, product } = told.parse(answer);
  if (repeated) return;
  const ofProduct =
    product && `Saved ${product.name}: ${product.soldOut ? 'sold out' : product.price || 'no price'}.`;
  const words = firstCharacters(ofProduct ?? message ?? `${summary.split(/[.:;,]/)[0]}.`, 300);
  await services.db
    .insert(keyActions)
    .values({
      keyId,
      call,
      words,
      postId: post?.id,
      postText: post && firstCharacters(post.postText, 60),
      createdAt: services.clock(),
    })
    .catch((error: unknown) => services.log.error({ err: error }, "A key's action could not be noted"));
}

export async function listActions(db: Db, keyId: string): Promise<KeyAction[]> {
  const rows = await db
    .select()
    .from(keyActions)
    .where(eq(keyActions.keyId, keyId))
    .orderBy(desc(keyActions.position))
    .limit(LISTED);
  return rows.map(({ call, words, postId, postText, createdAt }) => ({
    at: createdAt.toISOString(),
    call,
    words,
    postId,
    postText,
  }));
}

export async function pruneActions(db: Db, now: Date): Promise<void> {
  await db.delete(keyActions).where(lt(keyActions.createdAt, after(now, -KEY_HISTORY_DAYS * DAY)));
}
