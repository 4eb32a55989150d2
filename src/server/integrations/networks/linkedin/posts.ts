import { z } from 'zod';
import { fromLittleText } from '../../../../domain/networks/linkedin/little-text.ts';
import { askLinkedIn, encodeUrn, type Caller } from './api.ts';

const file = z.object({ id: z.string() });
const post = z
  .object({
    id: z.string(),
    createdAt: z.number(),
    commentary: z.string().default(''),
    content: z
      .object({
        media: file.optional(),
        multiImage: z.object({ images: z.array(file) }).optional(),
        article: z.object({ source: z.string() }).optional(),
      })
      .default({}),
  })
  .transform(({ id, createdAt, commentary, content: { media, multiImage, article } }) => ({
    id,
    createdAt,
    text: fromLittleText(commentary),
    mediaIds: (media ? [media] : (multiImage?.images ?? [])).map((one) => one.id),
    link: article?.source,
  }));
export type Post = z.infer<typeof post>;

/** A Page's latest posts, the newest first. A profile's cannot be listed. */
export async function listPosts(caller: Caller, count: number): Promise<Post[]> {
  const path = `/rest/posts?q=author&author=${encodeUrn(caller.account.id)}&sortBy=CREATED&count=${count}`;
  return (await askLinkedIn(caller, path, z.object({ elements: z.array(post) }))).elements;
}
