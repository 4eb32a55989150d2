import type { Network } from '../networks/network.ts';
import { readPhone } from '../phone.ts';
import { fill, type Sketch } from './hooks.ts';
import type { Commission } from './idea.ts';
import { pattern, PHONE, PRICE } from './patterns.ts';
import { PRICE_LINES, PRICED_PRODUCT_LINES, WHATSAPP_LINES, WORDS } from './phrases/endings.ts';
import { pick, say } from './phrases/line.ts';
import { detailsFor } from './products.ts';
import { inStockSwahili } from './swahili.ts';

const OPENS_WITH_AMOUNT = pattern(String.raw`^(?:${PRICE}|\d)`);
const OPENS_WITH_FROM = /^(?:from|kuanzia) /i;

/** The user's own words about the post's product. */
export function statementsOf(commission: Commission, idea: Sketch): { price: string; details: string[] } {
  const worded = (text: string) => (commission.brand.language === 'sw' ? inStockSwahili(text) : text);
  const price = idea.lapsed?.includes(idea.product.price) ? '' : idea.product.price;
  return { price: worded(price), details: detailsFor(commission, idea).map(worded) };
}

/** The product and its price, less what the opening has already said. Empty if that leaves nothing. */
export function productLine(
  commission: Commission,
  idea: Sketch,
  style: { named: boolean; turn: number },
): string {
  const { price } = statementsOf(commission, idea);
  const { facts, brief } = commission;
  if (!facts.subjectIsThing && idea.product.name === facts.subject) return facts.subject;
  const isPlainPrice = OPENS_WITH_AMOUNT.test(price);
  // "Going for KES 850 for 500g" stutters.
  const isChatty =
    isPlainPrice && !/ (?:for|kwa) /.test(price) && brief.postType !== 'event' && brief.tone !== 'formal';
  const turn = isChatty ? style.turn : 0;
  if (style.named) return price && fill(pick(PRICE_LINES, turn), commission, idea, { price });
  // So does "kwa 400 kwa kilo".
  if (brief.postType === 'event' || !isPlainPrice || price.includes(' kwa ')) {
    const name = idea.product.name.replace(/^our /i, '');
    if (price) return `${name}${OPENS_WITH_FROM.test(price) ? '' : ':'} ${price}`;
    return brief.postType === 'event' ? name : fill(WORDS.askAbout, commission, idea);
  }
  return fill(pick(PRICED_PRODUCT_LINES, style.turn), commission, idea, { price });
}

/** How to reach, find and pay the business. Each is empty if the profile is silent or the request says it. */
export function contactLines(commission: Commission, idea: Sketch, network: Network, turn: number) {
  const { whatsapp, place, till, paybill, paybillAccount, language } = commission.brand;
  const said = [...detailsFor(commission, idea), commission.brief.cta].join(' ');
  const number = readPhone(whatsapp);
  // Instagram and TikTok show a link as dead text, and X charges more for a post with one.
  const link =
    number && idea.angle === 'offer' && (network === 'facebook' || network === 'youtube')
      ? ` or https://wa.me/${number}`
      : '';
  const reach = `${fill(pick(WHATSAPP_LINES, turn), commission, idea, { number: whatsapp })}${language === 'en' ? link : link.replace('or', 'au')}`;
  const account = paybillAccount && `, ${say(WORDS.account, language)} ${paybillAccount}`;
  const pay = till
    ? `${say(WORDS.till, language)} ${till}`
    : `${say(WORDS.paybill, language)} ${paybill}${account}`;
  return {
    reach: whatsapp && !pattern(PHONE).test(said) ? reach : '',
    // An event may be held somewhere else.
    find: place && !said.includes(place) && commission.brief.postType !== 'event' ? place : '',
    pay: (till || paybill) && !said.includes(till || paybill) ? pay : '',
  };
}
