import { nameKey, sameName } from '../../../domain/brand/products.ts';
import { pricesIn, spellPrice } from '../../../domain/facts/prices.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { BLANK_TOPIC } from '../../../domain/writing/topic.ts';
import type { Product } from '../products/tables.ts';
import { restateTopic } from '../writer/restate.ts';
import { tidyName } from '../writer/tidy.ts';
import type { Reading } from '../writer/writer.ts';
import type { Joined } from './joined-topic.ts';
import { nameOneThing } from './match-photos.ts';
import type { StoredBrief } from './tables.ts';

export const topicOfProduct = ({
  name,
  price,
  details = '',
}: Pick<Product, 'name' | 'price'> & { details?: string }) => ({
  ...BLANK_TOPIC,
  kind: 'offer' as const,
  name,
  price: spellPrice(price),
  details: details.split('\n').filter(Boolean),
});

/** Merges what the sentence, the photos' labels and the picked products name, so that each thing has one topic. */
export function joinProducts(readings: Reading[], brief: StoredBrief, products: Product[]): Joined[] {
  const picked = pickedIn(brief, products);
  const [only] = readings;
  const isAboutThePicked =
    picked.length > 0 &&
    readings.length === 1 &&
    only?.name === '' &&
    ['offer', 'notice'].includes(only.kind);
  if (isAboutThePicked)
    return picked.map((one) => merged(one, picked.length > 1 ? { ...only, price: '' } : only));

  const byName = new Map(products.map((product) => [nameKey(product.name), product]));
  const left = new Set(picked);
  const exact = readings.map(({ name }) => picked.find(({ facts }) => sameName(facts.name, name)));
  for (const one of exact) if (one) left.delete(one);
  const said = readings.map((reading, at): Joined => {
    const { mediaIds = [], ...facts } = reading;
    const near = [...left].filter((one) => nameOneThing(one.facts.name, reading.name));
    const match = exact[at] ?? (near.length === 1 ? near[0] : undefined);
    if (match) left.delete(match);
    const stored = facts.kind === 'offer' ? byName.get(nameKey(facts.name)) : undefined;
    const known = match ?? (stored && ofProduct(stored));
    if (!known) return { facts, mediaIds, newPhotos: mediaIds };
    return merged(
      { ...known, mediaIds: [...mediaIds, ...known.mediaIds], newPhotos: [...mediaIds, ...known.newPhotos] },
      reading,
    );
  });
  return [...said, ...left];
}

const ofProduct = (product: Product): Joined => ({
  facts: topicOfProduct(product),
  mediaIds: product.mediaIds,
  newPhotos: [],
  product,
});

function pickedIn({ productIds, photos }: StoredBrief, products: Product[]): Joined[] {
  const byName = groupBy(
    photos.filter(({ name }) => name),
    ({ name }) => nameKey(tidyName(name)),
  );
  const labelled = [...byName.values()].map((own): Joined => {
    const name = tidyName(own[0]?.name ?? '');
    const product = products.find((one) => sameName(one.name, name));
    const ownPrice = spellPrice(own.find(({ price }) => price)?.price ?? '');
    const newPhotos = own.map(({ mediaId }) => mediaId);
    const facts = topicOfProduct({ name, ...product, price: ownPrice || (product?.price ?? '') });
    return { facts, product, ownPrice, newPhotos, mediaIds: [...newPhotos, ...(product?.mediaIds ?? [])] };
  });
  const chosen = productIds.flatMap((id) => products.find((product) => product.id === id) ?? []);
  return [
    ...labelled,
    ...chosen.filter((product) => !labelled.some((one) => one.product === product)).map(ofProduct),
  ];
}

/** The price typed under the photo wins, then the one in the sentence, then the stored one. */
function merged(known: Joined, reading: Reading): Joined {
  const { mediaIds: _seenIn, ...read } = reading;
  const { facts, ownPrice } = known;
  const statesPrice = read.price !== '' || (read.name !== '' && pricesIn(read.words).length > 0);
  const isSameSum =
    !!ownPrice && read.price.includes(ownPrice) && pricesIn(read.price)[0] === pricesIn(ownPrice)[0];
  const price = ownPrice && !isSameSum ? ownPrice : statesPrice ? read.price : facts.price;
  const restated = restateTopic(read, { price });
  return {
    ...known,
    facts: {
      ...restated,
      kind: 'offer',
      name: facts.name,
      details: [...new Set([...restated.details, ...facts.details])],
    },
  };
}
