import { z } from 'zod';

const ESCAPES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
export const SHORT_LINK = /https?:\/\/t\.co\/\w+/g;
export const LEADING_MENTIONS = /^(?:@\w+\s+)+/;

const references = z.array(z.object({ type: z.string(), id: z.string() })).optional();

/** A post as X gives it back. */
export const storedPost = z.object({
  id: z.string(),
  text: z.string(),
  conversation_id: z.string().optional(),
  entities: z
    .object({ urls: z.array(z.object({ url: z.string(), expanded_url: z.string().optional() })).optional() })
    .optional(),
  attachments: z.object({ media_keys: z.array(z.string()).optional() }).optional(),
  // X has two spellings of this field.
  referenced_tweets: references,
  referenced_posts: references,
});
export type StoredPost = z.infer<typeof storedPost>;

/** The post that it answers. */
export function parentIdOf(post: StoredPost): string | undefined {
  return (post.referenced_tweets ?? post.referenced_posts)?.find(({ type }) => type === 'replied_to')?.id;
}

/** X shortens every link, and lists beside the text where each one leads. */
export function targetOf({ entities }: StoredPost, shortLink: string): string {
  return entities?.urls?.find(({ url }) => url === shortLink)?.expanded_url ?? shortLink;
}

export function unescapedText({ text }: StoredPost): string {
  return text.replace(/&(?:amp|lt|gt);/g, (escape) => ESCAPES[escape] ?? escape);
}

/** X refuses a time with fractions of a second. */
export const xTime = (time: Date) => time.toISOString().replace(/\.\d+Z$/, 'Z');
