import type { Brand } from '../brand/brand.ts';
import { pricesIn, spellPrice } from '../facts/prices.ts';
import { NETWORK_NAMES, type Outlet } from '../networks/network.ts';
import { RULES } from '../networks/rules.ts';
import { findLinks } from '../text/links.ts';
import { findHashtags } from '../text/words.ts';
import { avoidedIn } from './check-writing.ts';

const MARKDOWN = /\*\*\S|^#{1,4} \S|\]\(https?:/m;

const spelledPricesIn = (text: string) => pricesIn(text).map(spellPrice);

/** The slips that a program or an outside model makes in a post which the network would take, as sentences. */
export function slipsIn(
  network: Outlet,
  text: string,
  { brand, products }: { brand: Brand; products: { name: string; price: string }[] },
): string[] {
  const { inertLinks, advisedHashtags } = RULES[network];
  const name = NETWORK_NAMES[network].short;
  const avoided = avoidedIn(
    text,
    brand,
    products.map((product) => product.name),
  );
  const hashtags = findHashtags(text).length;
  const stated = spelledPricesIn(text);
  const priced = products.filter(({ price }) => spelledPricesIn(spellPrice(price)).length > 0);
  const own = priced.flatMap(({ price }) => spelledPricesIn(spellPrice(price)));
  const isMispriced = stated.length > 0 && own.length > 0 && !stated.some((price) => own.includes(price));
  return [
    isMispriced &&
      `It says ${stated.join(', ')}, but ${priced.map((one) => `${one.name} costs ${spellPrice(one.price)}`).join(' and ')}.`,
    avoided !== undefined && `The brand avoids "${avoided}".`,
    MARKDOWN.test(text) && 'Markdown is not formatted. Its marks show as typed.',
    inertLinks === true && findLinks(text).length > 0 && `A link cannot be tapped on ${name}.`,
    hashtags > advisedHashtags &&
      `It has ${hashtags} hashtags, and ${name} does best with ${advisedHashtags} at most.`,
  ].filter((slip) => slip !== false);
}
