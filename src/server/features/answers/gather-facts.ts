import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { productsAsked, productsGuessed, productsNamed } from '../../../domain/answers/products-asked.ts';
import type { AnswerFacts } from '../../../domain/answers/ready-answer.ts';
import type { Brand } from '../../../domain/brand/brand.ts';
import type { Stated } from '../../../domain/facts/stated.ts';
import { inboxRulesOf } from '../../../domain/networks/inbox.ts';
import { onlyOne } from '../../../domain/only-one.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { brandOf } from '../brand/brand.ts';
import { inConversationOf } from '../inbox/items.ts';
import { inboxItems, inboxPosts, type Item } from '../inbox/tables.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import { orderLink } from '../sales/order-links.ts';
import { pricesToday, type PricedProduct } from '../sales/prices-today.ts';
import { productsOfPost } from '../sales/products-of-post.ts';
import type { Services } from '../services.ts';

const EARLIER_MESSAGES = 5;

/** What the answers of one request share, so that thirty questions under one post read it once. */
export interface Shop {
  brand: Brand;
  products: PricedProduct[];
  posts: Map<string, Subject>;
  links: Map<string, string | undefined>;
}

interface Subject {
  text: string;
  stated: Stated | null;
  products: PricedProduct[];
}

export async function readShop(services: Services, workspaceId: string): Promise<Shop> {
  const [brand, products] = [
    await brandOf(services.db, workspaceId),
    await pricesToday(services, workspaceId),
  ];
  return { brand, products, posts: new Map(), links: new Map() };
}

/** All that an answer to this item may say, but for its order link. */
export async function gatherFacts(
  services: Services,
  shop: Shop,
  item: Item,
  wanted: { productId?: string | undefined; private?: boolean | undefined } = {},
): Promise<AnswerFacts> {
  const key = `${item.channelId} ${item.remotePostId ?? item.id}`;
  const subject = shop.posts.get(key) ?? (await readSubject(services, shop, item));
  shop.posts.set(key, subject);
  const chosen = shop.products.filter(({ id }) => id === wanted.productId);
  if (wanted.productId && chosen.length === 0) throw notFound('That product');
  const guessed = wanted.productId ? [] : productsGuessed(item.text, subject, shop.products);
  const isGuessed = guessed.length > 0;
  const asked = isGuessed ? guessed : productsAsked(item.text, subject.products, shop.products);
  const products = wanted.productId ? chosen : asked;
  const { products: named = [], offers = [] } = subject.stated ?? {};
  const priced = idsOf([...named.filter(({ isPriced }) => isPriced), ...offers]);
  return {
    brand: shop.brand,
    products,
    isGuessed,
    post: subject.text,
    mayPostDiffer: products.some(({ id }) => idsOf(subject.products).includes(id) && !priced.includes(id)),
    link: undefined,
    isPrivate: item.kind === 'message' || wanted.private === true,
  };
}

/** Apart from the other facts, because it stores a link, which only an answer that is offered needs. */
export async function withOrderLink(
  services: Services,
  shop: Shop,
  { workspaceId, postId, channelId, network }: Item,
  facts: AnswerFacts,
): Promise<AnswerFacts> {
  if (!facts.isPrivate && !inboxRulesOf(network)?.linksInReplies) return facts;
  const productId = onlyProduct(facts)?.id ?? null;
  const key = [postId, channelId, productId].join();
  if (!shop.links.has(key))
    shop.links.set(key, await orderLink(services, { workspaceId, postId, channelId, network, productId }));
  return { ...facts, link: shop.links.get(key) };
}

export const onlyProduct = ({ products }: AnswerFacts) => onlyOne(products);

async function readSubject(services: Services, shop: Shop, item: Item): Promise<Subject> {
  if (item.kind === 'message' && !item.remotePostId)
    return { text: '', stated: null, products: await lastNamed(services, shop, item) };
  const { text, stated } = await readPost(services, item);
  const products = item.postId ? await productsOfPost(services.db, item.postId, shop.products) : [];
  return { text, stated, products: products.length > 0 ? products : productsNamed(text, [], shop.products) };
}

async function readPost({ db }: Services, { deliveryId, channelId, remotePostId }: Item) {
  const [post] = deliveryId
    ? await db
        .select({ text: deliveryText, stated: deliveries.stated })
        .from(deliveries)
        .innerJoin(posts, eq(posts.id, deliveries.postId))
        .where(eq(deliveries.id, deliveryId))
    : await db
        .select({ text: inboxPosts.text, stated: sql<null>`null` })
        .from(inboxPosts)
        .where(and(eq(inboxPosts.channelId, channelId), eq(inboxPosts.remoteId, remotePostId ?? '')));
  return { text: post?.text ?? '', stated: post?.stated ?? null };
}

/** People write "Do you have the red heels?" and then, by itself, "bei?". */
async function lastNamed({ db }: Services, { products }: Shop, item: Item): Promise<PricedProduct[]> {
  const earlier = await db
    .select({ text: inboxItems.text })
    .from(inboxItems)
    .where(and(inConversationOf(item), lt(inboxItems.writtenAt, item.writtenAt)))
    .orderBy(desc(inboxItems.writtenAt))
    .limit(EARLIER_MESSAGES);
  return earlier.map(({ text }) => productsAsked(text, [], products)).find((named) => named.length > 0) ?? [];
}
