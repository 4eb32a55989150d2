import { z } from 'zod';
import type { Attachment, Post } from '../../core/posts.ts';
import { webUrl } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { attachmentOf, type Kind } from './assets.ts';
import { textUpTo } from './errors.ts';

const image = z.strictObject({ id: z.string(), altText: textUpTo(4086).optional() });
const title = textUpTo(399);

export const contentSchema = z
  .strictObject({
    media: image.extend({ title: title.optional() }).optional(),
    multiImage: z.strictObject({ images: z.array(image).min(2).max(20) }).optional(),
    article: z
      .strictObject({
        source: z.string().refine(webUrl, 'must be a web address'),
        title: title.min(1),
        description: textUpTo(4085).optional(),
        thumbnail: z.string().optional(),
      })
      .optional(),
  })
  .refine((content) => Object.keys(content).length === 1, 'must have one of media, multiImage and article');

export type Content = z.infer<typeof contentSchema>;
type Shown = Pick<Post, 'media' | 'title' | 'link' | 'cover' | 'options'>;

/** What a post shows besides its words. Gives nothing while one of its files is being processed. */
export function readContent(world: World, author: Account, content: Content = {}): Shown | undefined {
  const { media, multiImage, article } = content;
  const attach = ({ id, altText }: z.infer<typeof image>, kinds: Kind[]): Attachment | undefined => {
    const attachment = attachmentOf(world, author, id, kinds);
    return attachment && { ...attachment, altText };
  };

  if (article) {
    const { source: link, description, thumbnail } = article;
    const cover = thumbnail === undefined ? undefined : attach({ id: thumbnail }, ['image']);
    if (thumbnail && !cover) return undefined;
    return {
      media: [],
      link,
      title: article.title,
      cover,
      options: description ? { description } : undefined,
    };
  }
  const files = media
    ? [attach(media, ['image', 'video'])]
    : (multiImage?.images ?? []).map((item) => attach(item, ['image']));
  return files.every((file) => file !== undefined) ? { media: files, title: media?.title } : undefined;
}
