import { locateMentions, withShortNames } from '../facts/mentions.ts';
import type { Named } from '../facts/stated.ts';
import { plainTyping } from '../inbox/plain-typing.ts';
import { wordsOf } from '../text/words.ts';

/** The products that a text names. Among the post's own, "the heels" is enough for "Red heels". */
export function productsNamed<Product extends Named>(
  text: string,
  ofPost: Product[],
  all: Product[],
): Product[] {
  const ids = new Set(withShortNames(text, ofPost, locateMentions(text, ofPost, all)).map(({ id }) => id));
  return all.filter(({ id }) => ids.has(id));
}

/** What a visitor asks about: what they name, or else what the post shows. */
export function productsAsked<Product extends Named>(
  text: string,
  ofPost: Product[],
  all: Product[],
): Product[] {
  const named = productsNamed(plainTyping(text), ofPost.length > 0 ? ofPost : all, all);
  return named.length > 0 ? named : ofPost;
}

const POINTS_AT_THE_POST = /\b(?:this|these|hii|hizi)\b/i;
const AFTER_THE_NOUN = /\s(?:with|for|in|by|ya|za|wa|la|cha|vya|-)\s|[(,]/i;

const stemsOf = (text: string) => wordsOf(text).map((word) => word.replace(/s$/, ''));

/** "sandal" for "Beaded sandals with wide straps". */
const nounOf = (name: string) =>
  stemsOf(name.split(AFTER_THE_NOUN)[0] ?? '').findLast((word) => /^\p{L}{3,}$/u.test(word));

/**
 * Other products than the post's that a visitor seems to mean, as with "loafers how much?" under a post about heels.
 * It is only a guess, since "shoes" can be both the post's heels and a product called "School shoes".
 */
export function productsGuessed<Product extends Named>(
  text: string,
  post: { text: string; products: Product[] },
  all: Product[],
): Product[] {
  const typed = plainTyping(text);
  const isNamed = productsNamed(typed, post.products.length > 0 ? post.products : all, all).length > 0;
  if (isNamed || (post.products.length > 0 && POINTS_AT_THE_POST.test(typed))) return [];
  const inPost = new Set([post.text, ...post.products.map(({ name }) => name)].flatMap(stemsOf));
  const said = new Set<string | undefined>(stemsOf(typed).filter((word) => !inPost.has(word)));
  return all.filter(({ name }) => said.has(nounOf(name)));
}
