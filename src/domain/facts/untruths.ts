import { sameName, shownPrice } from '../brand/products.ts';
import { longDay } from '../time/dates.ts';
import { CONTACT_NAMES, sameContact } from './contacts.ts';
import { samePrice } from './reprice.ts';
import {
  CONTACTS,
  type Contact,
  type Facts,
  type Offer,
  type ProductFacts,
  type Stated,
  type StatedDay,
  type StatedProduct,
} from './stated.ts';

type Subject =
  | { kind: 'price' | 'name' | 'stock'; was: StatedProduct; now: ProductFacts }
  | { kind: 'deleted'; was: StatedProduct }
  | { kind: 'contact'; contact: Contact; was: string; now: string }
  | { kind: 'day'; day: StatedDay }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'tease' };

/** Something that a post states and that is not so. Its key changes whenever the real fact does. */
export type Untruth = Subject & { key: string; reason: string };

/** What would be untrue of a post that went out on this day. It reads no text, so it is cheap. */
export function untruthsOf(stated: Stated | null, facts: Facts, day: string): Untruth[] {
  if (!stated) return [];
  return allUntruths(stated, facts, day).filter(({ key }) => !stated.accepted.includes(key));
}

/** As `untruthsOf`, including those that a person has accepted. */
export function allUntruths(
  { products, contacts, days, offers, teases }: Stated,
  facts: Facts,
  day: string,
): Untruth[] {
  return [
    ...products.flatMap((was) => ofProduct(was, facts)),
    ...CONTACTS.flatMap((contact) => ofContact(contact, contacts[contact], facts.contacts[contact])),
    ...days.flatMap((one) => ofDay(one, day)),
    ...offers.flatMap((offer) => ofOffer(offer, days, day)),
    ...(teases && teases <= day ? [ofTease(teases, day)] : []),
  ];
}

export const reasonsOf = (untruths: Untruth[]): string[] => [
  ...new Set(untruths.map(({ reason }) => reason)),
];

function ofProduct(was: StatedProduct, facts: Facts): Untruth[] {
  const now = facts.products.find(({ id }) => id === was.id);
  if (!now)
    return [{ kind: 'deleted', was, key: `deleted ${was.id}`, reason: `You no longer list ${was.name}.` }];
  const found: Untruth[] = [];
  const add = (kind: 'price' | 'name' | 'stock', value: string | boolean, reason: string) =>
    found.push({ kind, was, now, reason, key: `${kind} ${now.id} ${value}` });
  if (was.soldOut !== now.soldOut)
    add('stock', now.soldOut, `${now.soldOut ? 'Sold out' : 'Back in stock'}: ${now.name}.`);
  if (was.isPriced && !samePrice(was.price, now.price))
    add(
      'price',
      now.price,
      now.price
        ? `The price of ${now.name} is now ${shownPrice(now.price)}.`
        : `You removed the price of ${now.name}.`,
    );
  if (was.isNamed && !sameName(was.name, now.name))
    add('name', now.name, `You renamed ${was.name} to ${now.name}.`);
  return found;
}

function ofContact(contact: Contact, was: string | undefined, now: string): Untruth[] {
  if (was === undefined || sameContact(contact, was, now)) return [];
  const reason = `Your ${CONTACT_NAMES[contact]} is ${now ? `now ${now}, not` : 'no longer'} ${was}.`;
  return [{ kind: 'contact', contact, was, now, reason, key: `${contact} ${now}` }];
}

function ofDay(named: StatedDay, day: string): Untruth[] {
  const { words, saidOn, from, until } = named;
  if (day <= until && (from === null || day >= from)) return [];
  const reason =
    from === null
      ? `It says "${words}", which is past by ${longDay(day)}.`
      : `It says "${words}", which was written for ${longDay(saidOn)}, but goes out on ${longDay(day)}.`;
  return [{ kind: 'day', day: named, reason, key: `day ${words} ${day}` }];
}

function ofOffer(offer: Offer, days: StatedDay[], day: string): Untruth[] {
  const { name, from, until } = offer;
  // A post that gives the offer's dates may announce it early.
  const isEarly = from !== null && day < from && !days.some(({ date }) => date === until || date === from);
  if (day <= until && !isEarly) return [];
  const when = isEarly ? `starts on ${longDay(from)}` : `ends on ${longDay(until)}`;
  const reason = `The offer${name && ` on ${name}`} ${when}.`;
  return [{ kind: 'offer', offer, reason, key: `offer ${offer.id} ${day}` }];
}

function ofTease(first: string, day: string): Untruth {
  const reason = `It says that something is coming, but the offer is on from ${longDay(first)}.`;
  return { kind: 'tease', reason, key: `tease ${day}` };
}
