import type { RunPost } from '../../../contract/runs.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import type { PostContent } from '../../../domain/networks/post-content.ts';
import { mediaFacts } from '../gallery/media-facts.ts';

export function contentOf({ text, attachments, options }: RunPost): PostContent {
  return { text, media: attachments.map(mediaFacts), options };
}

/** What the user must still add. Saved without it, the post is a draft. */
export function missingOn(post: RunPost): string[] {
  return missingFrom(post.network, contentOf(post));
}
