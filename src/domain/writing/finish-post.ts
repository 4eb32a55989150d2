import { DEFAULT_CTA, type Brief } from '../brief.ts';
import { distinct, hashtagsMissingFrom } from '../hashtags.ts';
import { checkText } from '../networks/check-post.ts';
import type { Network } from '../networks/network.ts';
import { RULES } from '../networks/rules.ts';
import { isNews } from './hooks.ts';
import type { Commission, Idea } from './idea.ts';
import { LINK, pattern, PHONE } from './patterns.ts';
import { DEFAULT_CALLS } from './phrases/endings.ts';
import { inTone, pick, say } from './phrases/line.ts';

const CONTACT = pattern(String.raw`${PHONE}|${LINK}|\b(?:DM|inbox|(?:message|call|text|WhatsApp) us)\b`);

export const ctaOf = (brief: Brief) => brief.cta || DEFAULT_CTA;

/** The user's call to action always. The default one only on an offer that gives no other way to act, and it says how. */
export function callToAction(
  commission: Commission,
  { angle, phase, variant }: Pick<Idea, 'angle' | 'phase' | 'variant'>,
  body: string,
): string {
  const { brief, brand } = commission;
  if (brief.cta) return brief.cta;
  const sells = (angle === 'offer' || angle === 'event') && phase !== 'tease' && !isNews(commission);
  if (!sells || CONTACT.test(body)) return '';
  return say(pick(inTone(DEFAULT_CALLS, brief.tone), variant), brand.language);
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

  const wanted =
    hashtags.length > 0 ? hashtags : distinct(suggestedHashtags).slice(0, RULES[network].advisedHashtags);
  const missing = hashtagsMissingFrom(text, wanted);
  for (let count = missing.length; count > 0; count -= 1) {
    const tagged = `${text}\n\n${missing.slice(0, count).join(' ')}`;
    if (checkText(network, tagged).length === 0) return tagged;
  }
  return text;
}
