import { DEFAULT_CTA, type Brief } from '../brief.ts';
import { distinct } from '../hashtags.ts';
import { checkText } from '../networks/check-post.ts';
import type { Network } from '../networks/network.ts';
import { RULES } from '../networks/rules.ts';
import { findHashtags } from '../text.ts';

export const ctaOf = (brief: Brief) => brief.cta || DEFAULT_CTA;

/** Ends a post with the call to action, and with as many of the hashtags as the network has room for. */
export function finishPost(
  network: Network,
  body: string,
  brief: Brief,
  suggestedHashtags: string[] = [],
): string {
  const cta = ctaOf(brief);
  const hasCta = body.toLowerCase().includes(cta.toLowerCase().replace(/[.!]+$/, ''));
  const text = hasCta ? body : `${body}\n\n${cta}`;

  const present = distinct(findHashtags(text));
  const wanted =
    brief.hashtags.length > 0 ? brief.hashtags : suggestedHashtags.slice(0, RULES[network].advisedHashtags);
  const missing = distinct([...present, ...wanted]).slice(present.length);
  for (let count = missing.length; count > 0; count -= 1) {
    const tagged = `${text}\n\n${missing.slice(0, count).join(' ')}`;
    if (checkText(network, tagged).length === 0) return tagged;
  }
  return text;
}
