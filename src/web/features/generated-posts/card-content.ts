import type { RunPost } from '../../../contract/runs.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import type { PostContent } from '../../../domain/networks/post-content.ts';
import { hashtagsOf } from '../../../domain/text/hashtags.ts';
import { mediaFacts } from '../../networks/media-facts.ts';

export function contentOf({ text, attachments, options }: RunPost): PostContent {
  return { text, media: attachments.map(mediaFacts), options };
}

/** What the user must still add. Saved without it, the post is a draft. */
export function missingOn(post: RunPost): string[] {
  return missingFrom(post.network, contentOf(post));
}

/** The hashtags and the call to action, each only if the text holds it. */
export function extrasOf({ text, cta }: RunPost): [name: string, value: string][] {
  const holdsCta = text.toLowerCase().includes(cta.toLowerCase().replace(/[.!]+$/, ''));
  const extras: [string, string][] = [
    ['Hashtags', hashtagsOf(text).join(' ')],
    ['CTA', holdsCta ? cta : ''],
  ];
  return extras.filter(([, value]) => value !== '');
}
