import { eq, sql, type SQL } from 'drizzle-orm';
import type { Stated } from '../../../../domain/facts/stated.ts';
import type { PostOptions } from '../../../../domain/networks/post-content.ts';
import type { Db } from '../../../infra/db/database.ts';
import { deliveries, type Delivery } from '../tables.ts';

// These change what a delivery says and never its state, so they record no event.

export interface DeliveryContent {
  id: string;
  own_text: string | null;
  has_own_media: boolean;
  options: PostOptions;
  stated: Stated | null;
  /** Its words or files differ, so what was uploaded for the old ones must not go out. */
  is_new: boolean;
}

export async function storeDeliveryContents(db: Db, rows: DeliveryContent[]): Promise<void> {
  await db.execute(sql`
    update deliveries set own_text = given.own_text, has_own_media = given.has_own_media, options = given.options,
      stated = given.stated, progress = case when given.is_new then '{}' else progress end
    from jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
      as given (id uuid, own_text text, has_own_media boolean, options jsonb, stated jsonb, is_new boolean)
    where deliveries.id = given.id`);
}

export async function storeThread(
  db: Db,
  id: string,
  thread: Pick<Delivery, 'options' | 'partCount' | 'stated'>,
): Promise<void> {
  await db.update(deliveries).set(thread).where(eq(deliveries.id, id));
}

export async function acceptUntruths(db: Db, { id, stated }: Delivery, keys: string[]): Promise<void> {
  await db
    .update(deliveries)
    .set({ stated: stated && { ...stated, accepted: [...stated.accepted, ...keys] } })
    .where(eq(deliveries.id, id));
}

/** For a cover that is being deleted: these reels will show their first frame. Gives their posts' ids. */
export async function dropCover(db: Db, which: SQL | undefined): Promise<string[]> {
  const changed = await db
    .update(deliveries)
    .set({ options: sql`${deliveries.options} - 'coverId'` })
    .where(which)
    .returning({ postId: deliveries.postId });
  return changed.map(({ postId }) => postId);
}
