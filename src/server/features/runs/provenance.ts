import { nameFinder } from '../../../domain/facts/mentions.ts';
import { amountsIn, samePrice } from '../../../domain/facts/reprice.ts';
import { firstDayOf } from '../../../domain/facts/stated-days.ts';
import { CONTACTS, type Offer } from '../../../domain/facts/stated.ts';
import type { Provenance } from '../posts/facts/record-post.ts';
import type { IdeaRow, Run, TopicRow, Wording } from './tables.ts';

/** The facts from which a wording was written, which may be older than its topics'. */
export function provenanceOf(
  { brief }: Pick<Run, 'brief'>,
  { stated, phase, occasion }: Pick<IdeaRow, 'stated' | 'phase' | 'occasion'>,
  topics: TopicRow[],
  { text, writtenFor }: Pick<Wording, 'text' | 'writtenFor'>,
): Provenance {
  const written = topics.map(({ id, facts, productId, productSeen }) => {
    const price = stated?.[`${id}.price`] ?? facts.price;
    const listed = productSeen?.price ?? '';
    const listPrice = stated?.[`${id}.listPrice`] ?? (samePrice(facts.price, listed) ? price : listed);
    return {
      ...facts,
      id: productId ?? id,
      productId,
      name: stated?.[`${id}.name`] ?? facts.name,
      price,
      listPrice,
    };
  });
  // A tease or a greeting is about no product, unless it names one.
  const isBare = phase === 'tease' || occasion !== null;
  const products = written
    .filter((one) => one.productId && (!isBare || nameFinder([one])(text).length > 0))
    .map(({ id, name, listPrice }) => ({ id, name, price: listPrice }));
  const offers = written.flatMap(({ id, kind, name, price, listPrice, date, details }): Offer[] => {
    if (kind !== 'offer' || !date || amountsIn(price)[0] === amountsIn(listPrice)[0]) return [];
    const usual = /\(was (.+)\)/.exec(price)?.[1] ?? '';
    return [{ id, name, price, usual, from: firstDayOf(details.join('\n'), brief.day, date), until: date }];
  });
  const contacts = Object.fromEntries(
    CONTACTS.map((contact) => [contact, stated?.[`brand.${contact}`] ?? '']),
  );
  const [teases] = written.flatMap(({ kind, details, date }) =>
    phase === 'tease' && !occasion && kind === 'offer'
      ? (firstDayOf(details.join('\n'), brief.day, date) ?? [])
      : [],
  );
  return { products, offers, contacts, teases, writtenFor: writtenFor ?? undefined };
}
