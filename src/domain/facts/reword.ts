import { toHashtag } from '../text/hashtags.ts';
import { capitalise } from '../text/words.ts';
import { replaceContact } from './contacts.ts';
import { sayDays } from './days.ts';
import { endOffer } from './end-offer.ts';
import { leaveOut } from './leave-out.ts';
import { locateMentions } from './mentions.ts';
import { applyEdits, locateWords, sentenceAround } from './passage.ts';
import { locateOwnedPrices } from './price-owners.ts';
import { recordFacts } from './record.ts';
import { reprice } from './reprice.ts';
import { locateParticularDays } from './stated-days.ts';
import type { Facts, Named, Stated, StatedDay } from './stated.ts';
import { untruthsOf, type Untruth } from './untruths.ts';

export interface Reworded {
  passages: string[];
  stated: Stated;
  /** The products that it no longer speaks of. */
  droppedIds: string[];
  /** True if it can go out without a person checking it. */
  isSafe: boolean;
}

type Step = { passage: string; isSafe: boolean } | undefined;

const step = (passage: string | undefined, isSafe: boolean): Step =>
  passage === undefined ? undefined : { passage, isSafe };

/** Corrects these untruths in the passages. Returns nothing if one of them cannot be corrected. */
export function reword(
  passages: string[],
  stated: Stated,
  facts: Facts,
  when: { day: string; today: string },
  untruths = untruthsOf(stated, facts, when.day),
): Reworded | undefined {
  const droppedIds = untruths.flatMap((one) =>
    one.kind === 'deleted' || (one.kind === 'stock' && one.now.soldOut) ? one.was.id : [],
  );
  const staying = stated.products.filter(({ id }) => !droppedIds.includes(id));
  if (droppedIds.length > 0 && !staying.some(({ isNamed }) => isNamed)) return undefined;
  const isOver = (one: StatedDay) => one.date < when.day && (one.from === null || one.date >= one.saidOn);
  const days = untruths.flatMap((one) => (one.kind === 'day' ? one.day : []));
  const over = {
    days: days.filter(isOver),
    offers: untruths.flatMap((one) => (one.kind === 'offer' ? one.offer : [])),
  };
  const subjects = [...stated.products, ...stated.offers];

  function mend(passage: string, untruth: Untruth): Step {
    const same = step(passage, true);
    switch (untruth.kind) {
      case 'deleted':
        return step(leaveOut(passage, untruth.was.id, subjects, facts), false);
      case 'stock':
        return untruth.now.soldOut
          ? step(leaveOut(passage, untruth.was.id, subjects, facts), true)
          : undefined;
      case 'price': {
        const { was, now } = untruth;
        if (droppedIds.includes(now.id) || over.offers.some(({ id }) => id === now.id)) return same;
        const prices = locateOwnedPrices(passage, subjects, facts.products);
        return reprice(passage, prices, { id: now.id, from: was.price, to: now.price });
      }
      case 'name':
        return step(rename(passage, untruth.was, untruth.now.name, facts), true);
      case 'contact':
        return step(replaceContact(passage, untruth.contact, untruth.was, untruth.now), untruth.now !== '');
      case 'day':
        return isOver(untruth.day) ? same : step(sayAgain(passage, untruth.day, when.day), false);
      case 'offer':
        return same;
      case 'tease':
        return undefined;
    }
  }
  const steps = untruths.map((untruth) => (passage: string) => mend(passage, untruth));
  if (over.days.length + over.offers.length > 0)
    steps.push((passage) => step(endOffer(passage, stated, over, facts), false));

  let [mended, isSafe] = [passages, true];
  for (const next of steps) {
    const results = mended.map(next).filter((result) => result !== undefined);
    if (results.length < mended.length) return undefined;
    mended = results.map(({ passage }) => passage);
    isSafe &&= results.every((result) => result.isSafe);
  }

  const isMended = (kind: Untruth['kind'], id: string) =>
    untruths.some((one) => one.kind === kind && 'now' in one && one.kind !== 'contact' && one.now.id === id);
  const sources = {
    ...stated,
    products: staying.map((was) => {
      const { name, price } = facts.products.find(({ id }) => id === was.id) ?? was;
      return {
        ...was,
        ...(isMended('name', was.id) && { name }),
        ...(isMended('price', was.id) && { price }),
      };
    }),
    offers: stated.offers.filter((offer) => !over.offers.includes(offer) && !droppedIds.includes(offer.id)),
    days: stated.days.filter((one) => !days.includes(one)),
  };
  const now = recordFacts(mended, sources, facts, when);
  // A price that was not corrected keeps its old value on record, so that it is still found to be untrue.
  now.products = now.products.map((product) => {
    const was = staying.find(({ id }) => id === product.id);
    return was?.isPriced && !isMended('price', was.id) ? { ...product, price: was.price } : product;
  });
  const keys = new Set(untruths.map(({ key }) => key));
  if (untruthsOf(now, facts, when.day).some(({ key }) => keys.has(key))) return undefined;
  return { passages: mended, stated: now, droppedIds, isSafe };
}

function rename(passage: string, was: Named, name: string, facts: Facts): string {
  const mentions = locateMentions(passage, [was], facts.products).filter(({ id }) => id === was.id);
  return applyEdits(
    passage,
    mentions.map(({ at, end, isTag }) => {
      if (isTag) return { at: at - 1, end, text: toHashtag(capitalise(name)) ?? '' };
      const isLower = /^\p{Ll}/u.test(passage.slice(at, end)) && /^\p{Lu}\P{Lu}*$/u.test(name);
      return { at, end, text: isLower ? name.toLowerCase() : name };
    }),
  );
}

/** Names the same day in words that are true on another: "tomorrow" may become "today". */
function sayAgain(passage: string, { words, date, saidOn }: StatedDay, day: string): string | undefined {
  const sentences = locateWords(passage, words).map((span) => sentenceAround(passage, span));
  const edits = sentences.map((one) => ({ ...one, text: sayDays(one.text, saidOn, day) }));
  const isTrue = edits.every(({ text }) => locateParticularDays(text, day).some((one) => one.date === date));
  return isTrue ? applyEdits(passage, edits) : undefined;
}
