import type { Outlet } from '../networks/network.ts';
import { RULES } from '../networks/rules.ts';
import { findLinks } from '../text/links.ts';

export const MAX_CAMPAIGN_LENGTH = 60;

const CHAT_LINK = /^(?:https?:\/\/)?(?:wa\.me|[\w.]*whatsapp\.com)(?:[/?]|$)/i;
// "today.Shop now" is a missing space, although .shop is a domain.
const MEANT_AS_LINK = /^(?:https?:\/\/|www\.)|^[a-z\d.-]+(?:[/?]|$)/;
const OUR_TAGS = /[?&]utm_source=\w+&utm_medium=social(?:&utm_campaign=([a-z\d-]+))?/g;

/** The text with UTM tags on each of its links, where the network lets a link be tapped. */
export function tagLinks(text: string, network: Outlet, campaign: string): string {
  if (RULES[network].inertLinks) return text;
  return text.replace(/\S+/g, (word) => {
    const [link] = word.includes('.') ? findLinks(word) : [];
    if (!link || !MEANT_AS_LINK.test(link.replace(/^(?:https?|www)/i, (start) => start.toLowerCase())))
      return word;
    const start = word.indexOf(link);
    const rest = word.slice(start + link.length);
    // Where the link's end is in doubt, a tag could land in its middle.
    if (start < 0 || /[\p{L}\p{N}]/u.test(rest)) return word;
    return `${word.slice(0, start)}${tagLink(link, network, campaign)}${rest}`;
  });
}

/** Tags that a link already has are its author's, and stay. */
function tagLink(link: string, network: Outlet, campaign: string): string {
  if (/[?&]utm_/i.test(link) || CHAT_LINK.test(link)) return link;
  const slug = campaignSlug(campaign);
  const tags = `utm_source=${network}&utm_medium=social${slug && `&utm_campaign=${slug}`}`;
  const fragment = /#.*/.exec(link)?.[0] ?? '';
  const address = link.slice(0, link.length - fragment.length);
  return `${address}${address.includes('?') ? '&' : '?'}${tags}${fragment}`;
}

export function campaignSlug(campaign: string): string {
  const words = campaign
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? '';
}

export const withoutTags = (text: string) => text.replace(OUR_TAGS, '');

/** The campaign of the first link that `tagLink` tagged: empty if it names none, null without such a link. */
export function campaignOf(text: string): string | null {
  const [found] = text.matchAll(OUR_TAGS);
  return found ? (found[1] ?? '') : null;
}
