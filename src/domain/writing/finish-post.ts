import { DEFAULT_CTA, type Brief } from '../brief.ts';
import { distinct } from '../hashtags.ts';
import { checkText } from '../networks/check-post.ts';
import type { Network } from '../networks/network.ts';
import { RULES } from '../networks/rules.ts';
import { findHashtags } from '../text.ts';
import type { Commission, Idea } from './idea.ts';
import { LINK, pattern, PHONE } from './patterns.ts';
import { WORDS } from './phrases/endings.ts';
import { say } from './phrases/line.ts';

const CONTACT = pattern(`${PHONE}|${LINK}`);

export const ctaOf = (brief: Brief) => brief.cta || DEFAULT_CTA;

/** The user's call to action always. The default one only on an offer that gives no other way to act. */
export function callToAction(
  { brief, brand }: Commission,
  { angle, phase }: Pick<Idea, 'angle' | 'phase'>,
  body: string,
): string {
  if (brief.cta) return brief.cta;
  const sells = (angle === 'offer' || angle === 'event') && phase !== 'tease';
  return sells && !CONTACT.test(body) ? say(WORDS.learnMore, brand.language) : '';
}

/** Ends a post with the call to action, and with as many of the hashtags as the network has room for. */
export function finishPost(
  network: Network,
  body: string,
  { cta, hashtags }: Pick<Brief, 'cta' | 'hashtags'>,
  suggestedHashtags: string[] = [],
): string {
  const hasCta = body.toLowerCase().includes(cta.toLowerCase().replace(/[.!]+$/, ''));
  const text = hasCta ? body : `${body}\n\n${cta}`;

  const present = distinct(findHashtags(text));
  const wanted =
    hashtags.length > 0 ? hashtags : distinct(suggestedHashtags).slice(0, RULES[network].advisedHashtags);
  const missing = distinct([...present, ...wanted]).slice(present.length);
  for (let count = missing.length; count > 0; count -= 1) {
    const tagged = `${text}\n\n${missing.slice(0, count).join(' ')}`;
    if (checkText(network, tagged).length === 0) return tagged;
  }
  return text;
}
