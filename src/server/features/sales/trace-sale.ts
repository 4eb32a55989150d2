import { and, eq, inArray } from 'drizzle-orm';
import type { SaleOrigin, SalePreview } from '../../../contract/sales.ts';
import { shownPrice } from '../../../domain/brand/products.ts';
import { onlyOne } from '../../../domain/only-one.ts';
import { unitAmount } from '../../../domain/sales/amounts.ts';
import { referencesIn } from '../../../domain/sales/references.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, badInput, notFound } from '../../infra/errors.ts';
import { channels } from '../channels/tables.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { firstWords } from './list-sales.ts';
import { isSandbox } from './order-links.ts';
import { pricesToday } from './prices-today.ts';
import { productsOfPost } from './products-of-post.ts';
import { orderLinks, type OrderLink } from './tables.ts';

export async function previewSale(
  services: Services,
  workspaceId: string,
  origin: SaleOrigin,
): Promise<SalePreview> {
  const { credit, postText, products, accounts } = await traceSale(services, workspaceId, origin);
  const { reference, network, onShopPage, productId } = credit;
  return { reference, postText, network, onShopPage, productId, products, accounts };
}

/** Works out what a sale is credited to. Where several products or accounts could be meant, it takes none. */
export async function traceSale(services: Services, workspaceId: string, origin: SaleOrigin) {
  const { db } = services;
  const link = origin.reference ? await findByReference(db, workspaceId, origin.reference) : undefined;
  const postId = link ? link.postId : (origin.postId ?? null);
  const postText = postId ? await readPostText(db, workspaceId, postId) : undefined;
  if (postId && postText === undefined && !link) throw notFound('That post');

  const channelId = link ? null : origin.channelId;
  const accounts = link ? [] : await accountsOf(db, workspaceId, postId, channelId);
  const account = onlyOne(accounts);
  if (channelId && !account) throw notFound('That account');

  const all = await pricesToday(services, workspaceId);
  const ownIds = postId ? (await productsOfPost(db, postId, all)).map(({ id }) => id) : [];
  const products = all
    .map(({ id, name, price }) => ({ id, name, price: shownPrice(price), amount: unitAmount(price) }))
    .toSorted(
      (a, b) => Number(ownIds.includes(b.id)) - Number(ownIds.includes(a.id)) || a.name.localeCompare(b.name),
    );
  const productId =
    origin.productId === undefined ? (link?.productId ?? onlyOne(ownIds)) : origin.productId?.toLowerCase();
  const product = products.find(({ id }) => id === productId);
  const isDeleted = !product && productId === link?.productId;
  if (productId && !product && !isDeleted) throw notFound('That product');

  const credit = {
    reference: link?.reference ?? null,
    postId,
    channelId: link?.channelId ?? account?.channelId ?? null,
    network: link?.network ?? account?.network ?? null,
    productId: productId ?? null,
    productName: product?.name ?? (isDeleted ? link?.productName : null) ?? null,
    onShopPage: link?.onShopPage ?? false,
    sandbox: link?.sandbox ?? (await isSandbox(services, accounts[0]?.channelId ?? null)),
  };
  return { credit, product, postText: postText ?? null, products, accounts: account ? [] : accounts };
}

async function findByReference(db: Db, workspaceId: string, text: string): Promise<OrderLink> {
  const typed = referencesIn(text);
  const [first] = typed;
  if (!first)
    throw badInput(
      'no_reference',
      'There is no reference in that. A reference is two letters and three digits, such as KM482.',
    );
  const found = await db
    .select()
    .from(orderLinks)
    .where(and(eq(orderLinks.workspaceId, workspaceId), inArray(orderLinks.reference, typed)));
  const [link] = typed.flatMap((reference) => found.filter((one) => one.reference === reference));
  if (!link)
    throw new AppError(
      404,
      'unknown_reference',
      `No order link of this workspace has the reference ${first}.`,
    );
  return link;
}

async function readPostText(db: Db, workspaceId: string, postId: string) {
  const [post] = await db
    .select({ text: firstWords })
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.id, postId)));
  return post?.text;
}

/** The account that was named, or else those on which the post went out. */
function accountsOf(
  db: Db,
  workspaceId: string,
  postId: string | null,
  channelId: string | null | undefined,
) {
  const wentTo = (id: string) =>
    db
      .select({ id: deliveries.channelId })
      .from(deliveries)
      .where(
        and(
          eq(deliveries.postId, id),
          inArray(deliveries.state, ['published', 'shared', 'reminded', 'unconfirmed', 'deleted']),
        ),
      );
  const which = channelId ? eq(channels.id, channelId) : postId && inArray(channels.id, wentTo(postId));
  if (!which) return [];
  return db
    .select({ channelId: channels.id, network: channels.network, name: channels.name })
    .from(channels)
    .where(and(eq(channels.workspaceId, workspaceId), which))
    .orderBy(channels.network, channels.name);
}
