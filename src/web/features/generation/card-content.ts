import { missingFrom } from '../../../domain/networks/check-post.ts';
import type { PostContent } from '../../../domain/networks/post-content.ts';
import { mediaFacts } from '../gallery/media-facts.ts';
import type { Card } from './use-batch.ts';

export function contentOf({ text, attachments, options }: Card): PostContent {
  return { text, media: attachments.map(mediaFacts), options: options ?? {} };
}

/** What the user must still add. Saved without it, the post is a draft. */
export function missingOn(card: Card): string[] {
  return missingFrom(card.network, contentOf(card));
}
