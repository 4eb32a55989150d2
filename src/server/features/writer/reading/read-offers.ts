import { pricesIn } from '../../../../domain/facts/prices.ts';
import { capitalise } from '../../../../domain/text/words.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { bareName, readItem, WHEN_OR_WHERE, type Item } from './items.ts';
import type { Piece } from './split.ts';
import { asStatement } from './statement.ts';
import { NOT_A_NAME, startsWith } from './vocabulary.ts';

/** A topic in the making. */
export interface Part {
  name: string;
  price: string;
  details: string[];
  pieces: Piece[];
}

interface Product {
  name: string;
  items: Item[];
  details: string[];
  pieces: Piece[];
}

const OF_ONE_THING =
  startsWith(`sizes? saizi colou?rs? rangi (?:slightly|gently)_used used brand_new only_\\d+ \\d+_(?:\\w+_)?left comes with in
  \\d+_\\w+_warranty black white red blue brown green`);
const HEADS_A_LIST =
  /\b(?:prices?|price ?list|menu|offers?|specials?|sale|stock|arrivals?|rates|bei|services)\b|[:!?]$/i;
const A_SERVICE = /\b(?:services?|hire|lessons|repairs?|grooming|available|packages?) \w/i;
/** After "sofa cleaning", "carpets" are cleaned and not sold. */
const A_JOB =
  /\b(?:cleaning|wash(?:ing)?|laundry|repairs?|printing|installation|replacement|fumigation|hire)\b/i;
const stated = (typed: string) => asStatement(typed, { isOfMoney: true });

/** One part for each thing that has a price. What is said of them all goes to each. */
export function readOffers(pieces: Piece[], saidOn: string): Part[] {
  const items = pieces.map(({ text }) => readItem(text, saidOn));
  liftHeading(items.filter((item) => item !== undefined));
  const lastItem = items.findLastIndex(Boolean);
  const products: Product[] = [];
  const [opening, closing]: [string[], string[]] = [[], []];
  const shared: Piece[] = [];
  // In "honey, KES 850" and "shoes size 37 bei 1200" the name stands apart from its price.
  const firstItem = items.find(Boolean);
  const namedAt = firstItem?.name
    ? -1
    : pieces.findIndex(
        ({ text }, at) => at < 2 && !items[at] && !OF_ONE_THING.test(text) && bareName(text, saidOn),
      );

  for (const [at, piece] of pieces.entries()) {
    const [item, product] = [items[at], products.at(-1)];
    if (at === namedAt && (at === 0 || firstItem)) {
      products.push({ name: bareName(piece.text, saidOn) ?? '', items: [], details: [], pieces: [piece] });
    } else if (
      item &&
      (item.name || (product && (item.variant || item.price.includes(' kwa ') || product.items.length === 0)))
    ) {
      const isSame = product && (item.name === '' || (item.name === product.name && item.variant !== ''));
      const owner = isSame ? product : { name: item.name, items: [], details: [], pieces: [] };
      if (!isSame) products.push(owner);
      owner.items.push(item);
      owner.pieces.push(piece);
      (products.length === 1 ? opening : owner.details).push(...item.before.map(stated));
      // Where or until when, after the last price, holds for them all.
      const isOfAll = at === lastItem && products.length > 1 && WHEN_OR_WHERE.test(item.after.join());
      (isOfAll ? closing : owner.details).push(...item.after.map(stated));
    } else if (
      product &&
      isOwn(piece, product, at < lastItem, pieces) &&
      (products.length > 1 || closing.length === 0)
    ) {
      product.details.push(stated(piece.text));
      product.pieces.push(piece);
    } else {
      (product ? closing : opening).push(stated(piece.text));
      shared.push(piece);
    }
  }

  // A price ahead of the first product belongs to something that was not understood.
  const isMisread = products.length === 0 || opening.some((line) => pricesIn(line).length > 0);
  // Words that run on into the first name may be part of it, so they stay with every product.
  const before = pieces[items.findIndex(Boolean) - 1];
  const isGuessed =
    products.length > 1 && before !== undefined && !before.isClosed && !HEADS_A_LIST.test(before.text);
  if (isMisread || isGuessed || leanOnFirst(products)) {
    const details = pieces.map(({ text }, at) => asLine(items[at]) ?? stated(text));
    return [{ name: '', price: '', details, pieces }];
  }
  // Sentences that were typed with care are published as they are.
  const isProse = pieces.every(({ text }) => /^\p{Lu}.*[.!?]$/u.test(text) && NOT_A_NAME.test(text));
  if (isProse && firstItem?.name && items.filter(Boolean).length === 1) {
    const details = pieces.map(({ text }) => stated(text));
    const isAsTyped = details.some((detail) => detail.includes(firstItem.price));
    const price = isAsTyped ? firstItem.price : (pricesIn(firstItem.price)[0] ?? '');
    return [{ name: firstItem.name, price, details, pieces }];
  }
  const unit = /\b(?:per|kwa) (?:kg|kilo|piece|plate|litre|metre|person|night|month)\b/i.exec(
    opening.filter((line) => HEADS_A_LIST.test(line)).join(),
  )?.[0];
  return products.map(({ name, items: [only, ...others], details, pieces: own }) => {
    const isOne = others.length === 0 || only?.variant === '';
    const variants = only && !isOne ? [only, ...others] : others;
    const price = only && isOne ? only.price : '';
    return {
      name: [name, isOne ? only?.variant : '']
        .filter(Boolean)
        .join(/^size/i.test(only?.variant ?? '') ? ', ' : ' '),
      price: unit && /\d$/.test(price) ? `${price} ${unit.toLowerCase()}` : price,
      details: [
        ...opening,
        ...variants.map(({ variant, price: sum }) =>
          variant ? `${capitalise(variant)}: ${sum}` : capitalise(sum),
        ),
        ...details,
        ...closing,
      ],
      pieces: pieces.filter((piece) => own.includes(piece) || shared.includes(piece)),
    };
  });
}

/** In "uniforms for all schools sweater 850 shirt 400 socks 100" the first name has swallowed a heading. */
function liftHeading([first, ...others]: Item[]): void {
  const [, heading, name] =
    /^((?:\S+ )+(?!ladies|kids|girls|boys|gents|sports|mens)[a-z]+[^su\W]s),? ([a-z]+)$/i.exec(
      first?.name ?? '',
    ) ?? [];
  if (
    !first ||
    !heading ||
    !name ||
    others.length === 0 ||
    others.some((other) => other.name.split(' ').length > 2)
  )
    return;
  first.before.push(heading);
  first.name = capitalise(name);
}

/** In "tractor for hire ploughing 3000 harrowing 2000" the later names mean little without the first. */
function leanOnFirst([first, ...others]: Product[]): boolean {
  if (
    first &&
    A_JOB.test(first.name) &&
    others.some(({ name }) => /^(?:\S+ )?\S+$/.test(name) && !A_JOB.test(name))
  )
    return true;
  if (!first || others.length === 0 || first.pieces.some(({ isClosed }) => isClosed)) return false;
  return (
    A_SERVICE.test(first.name) ||
    (first.name.split(' ').length > 2 && others.some(({ name }) => /^\S+[^s]$/.test(name)))
  );
}

const asLine = (item: Item | undefined) =>
  item && (item.name || item.variant) && item.before.length + item.after.length === 0
    ? `${capitalise(`${item.name} ${item.variant}`.trim())}: ${item.price}`
    : undefined;

function isOwn({ text, line }: Piece, product: Product, isAmidItems: boolean, all: Piece[]): boolean {
  if (
    pattern(PHONE).test(text) ||
    (/\b(?:deliver\w*|till|paybill|all|zote)\b/i.test(text) && !OF_ONE_THING.test(text))
  )
    return false;
  const isOnItsLine = product.pieces.some((piece) => piece.line === line);
  const hasLines = all.some((piece) => piece.line !== line && pricesIn(piece.text).length > 0);
  return isAmidItems || (isOnItsLine && hasLines) || OF_ONE_THING.test(text.replace(/^sz/i, 'size'));
}
