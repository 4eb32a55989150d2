import { inArray, sql } from 'drizzle-orm';
import { passageOfPoster } from '../../../../domain/posters/design.ts';
import type { Services } from '../../services.ts';
import { storeDeliveryContents } from '../deliveries/content.ts';
import { postMedia, posts } from '../tables.ts';
import { filesKey, saysTheSame, type Copy, type CopyFile } from './copy.ts';
import type { PostCopies } from './load-copies.ts';

/** What a locked post is to say from now on. `copies` match its `open` deliveries. */
export interface Revision {
  of: PostCopies;
  shared: Copy;
  copies: Copy[];
}

/** Applies one change to all that a post may still send. It gives nothing if the change does for any of it. */
export function revise(
  of: PostCopies,
  change: (copy: Copy, delivery: PostCopies['open'][number]['delivery']) => Copy | undefined,
): Revision | undefined {
  const copies = of.open.flatMap(({ copy, delivery }) => change(copy, delivery) ?? []);
  const [lead] = of.open;
  if (!lead || copies.length < of.open.length) return undefined;
  const alike = of.open.findIndex(({ delivery }) => delivery.ownText === null && !delivery.hasOwnMedia);
  return { of, copies, shared: copies[alike] ?? change(of.shared, lead.delivery) ?? of.shared };
}

export const changesWords = ({ of, copies }: Revision): boolean =>
  of.open.some(({ copy }, at) => !saysTheSame(copy, copies[at] ?? copy));

/** Writes the words and files alone, in a few statements however many posts there are. What has gone out is left as it is. */
export async function writeRevisions({ db, queue }: Services, revisions: Revision[]): Promise<void> {
  if (revisions.length === 0) return;
  const laidOut = revisions.map(layOut);
  const given = (rows: object[]) => sql`jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)`;
  await storeDeliveryContents(
    db,
    laidOut.flatMap(({ variants }) => variants),
  );

  const changed = laidOut.filter(({ isChanged }) => isChanged);
  if (changed.length === 0) return;
  const ids = changed.map(({ id }) => id);
  await db.delete(postMedia).where(inArray(postMedia.postId, ids));
  await db.execute(sql`
    insert into ${postMedia} (post_id, position, delivery_id, media_id, poster_words)
    select * from ${given(changed.flatMap(({ files }) => files))}
      as given (post_id uuid, position int, delivery_id uuid, media_id uuid, poster_words jsonb)`);
  await db.execute(sql`
    update ${posts} set text = given.text, cover_id = given.cover_id
    from ${given(changed.map(({ id, text, files }) => ({ id, text, cover_id: files[0]?.media_id })))}
      as given (id uuid, text text, cover_id uuid)
    where ${posts.id} = given.id`);
  const toRedraw = changed.filter(({ files }) => files.some((file) => file.poster_words));
  await queue.restart(
    db,
    'redraw-posters',
    toRedraw.map(({ workspaceId }) => workspaceId),
  );
}

function layOut(revision: Revision) {
  const { of, copies } = revision;
  const { post, all, open } = of;
  // Once some of it is out, the post keeps that content and the rest become variants.
  const shared = open.length < all.length ? of.shared : revision.shared;
  const variants = open.map(({ delivery, copy: old }, at) => {
    const copy = copies[at] ?? old;
    return {
      row: {
        id: delivery.id,
        own_text: copy.text === shared.text ? null : copy.text,
        has_own_media: filesKey(copy.files) !== filesKey(shared.files),
        options: copy.options,
        stated: copy.stated,
        is_new: !saysTheSame(copy, old),
      },
      files: copy.files,
    };
  });
  const owners: [string | null, CopyFile[]][] = [
    [null, shared.files],
    ...all.flatMap(({ delivery, copy }): [string, CopyFile[]][] => {
      const variant = variants.find(({ row }) => row.id === delivery.id);
      const hasOwn = variant?.row.has_own_media ?? delivery.hasOwnMedia;
      return hasOwn ? [[delivery.id, (variant ?? copy).files]] : [];
    }),
  ];
  const files = owners
    .flatMap(([owner, own]) => own.map((file) => ({ owner, ...file })))
    .map(({ owner, media, poster }, position) => ({
      post_id: post.id,
      position,
      delivery_id: owner,
      media_id: media?.id,
      poster_words:
        poster && passageOfPoster(poster.words) !== passageOfPoster(poster.drawn) ? poster.words : null,
    }));
  const isChanged =
    !saysTheSame(shared, of.shared) ||
    variants.some(({ row }, at) => row.is_new || row.has_own_media !== open[at]?.delivery.hasOwnMedia);
  return {
    id: post.id,
    workspaceId: post.workspaceId,
    text: shared.text,
    files,
    isChanged,
    variants: variants.map(({ row }) => row),
  };
}
