import { and, desc, eq, gte, inArray, sql } from 'drizzle-orm';
import type { Recommendation } from '../../../../contract/analytics.ts';
import { formatShillings } from '../../../../domain/billing/money.ts';
import { bestSellers, MIN_SALES, SELLING_DAYS, type Sold } from '../../../../domain/results/best-sellers.ts';
import { capitalise, countOf } from '../../../../domain/text/words.ts';
import { addDays } from '../../../../domain/time/dates.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import { deliveries, deliveryText, posts } from '../../posts/tables.ts';
import { listProducts } from '../../products/products.ts';
import type { Product } from '../../products/tables.ts';
import { productsOfPost } from '../../sales/products-of-post.ts';
import { sales } from '../../sales/tables.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { describePost } from '../dashboard/post-lists.ts';
import { sellingAngleOf, soldLately } from '../sales/sold-lately.ts';
import { compose, type Diary } from './actions.ts';
import { lostSalesAdvice } from './lost-sales.ts';
import { ANGLES } from './what-works.ts';
import { MAX_TEXT } from './winner.ts';

const REST_DAYS = 14;
const CANDIDATES = 20;

/** Advice from recorded sales, taps and questions. It needs no network's figures, so it can come before any other. */
export async function salesAdvice(services: Services, workspace: Workspace, diary: Diary) {
  const { db, clock } = services;
  const [products, sold, byPost] = await Promise.all([
    listProducts(db, workspace.id),
    soldLately(db, workspace, 'productId', clock()),
    soldLately(db, workspace, 'postId', clock()),
  ]);
  const inStock = products.filter(({ soldOut }) => !soldOut);
  const recentInSandbox = and(
    eq(sales.workspaceId, workspace.id),
    gte(sales.day, addDays(diary.today, 1 - SELLING_DAYS)),
    eq(sales.sandbox, true),
  );
  const [post, angle, lost, sandboxSales] = await Promise.all([
    soldPostAdvice(services, byPost, products),
    angleAdvice(services, workspace, byPost),
    lostSalesAdvice(services, workspace, inStock, sold),
    db.$count(sales, recentInSandbox),
  ]);
  const advice = [...sellerAdvice(inStock, sold), ...post, ...lost.advice, ...angle];
  return { advice, sandbox: advice.length > 0 && (lost.sandbox || sandboxSales > 0) };
}

function sellerAdvice(inStock: Product[], sold: Map<string, Sold>): Recommendation[] {
  const [bestId] = bestSellers(idsOf(inStock), sold);
  const product = inStock.find(({ id }) => id === bestId);
  const its = product && sold.get(product.id);
  if (!its) return [];
  return [
    {
      kind: 'seller',
      title: `Post more about ${product.name}`,
      evidence: `It leads what you have in stock, with ${recorded(its)}. Plans that include it now give it more days.`,
      general: false,
      action: { label: 'Write about it', href: compose({ text: `${product.name}: ` }) },
    },
  ];
}

/** The post that sold most, of those that have rested, name no occasion, and offer nothing that is sold out. */
async function soldPostAdvice(
  { db, clock }: Services,
  byPost: Map<string, Sold>,
  products: Product[],
): Promise<Recommendation[]> {
  const best = [...byPost]
    .filter(([, sold]) => sold.sales >= MIN_SALES)
    .toSorted(([, a], [, b]) => b.amount - a.amount)
    .slice(0, CANDIDATES);
  if (best.length === 0) return [];
  const usable = await db
    .select({ id: posts.id, text: deliveryText })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .where(
      and(
        inArray(
          posts.id,
          best.map(([id]) => id),
        ),
        inArray(deliveries.state, ['published', 'shared']),
        sql`${deliveries.scheduledAt} <= ${after(clock(), -REST_DAYS * DAY)}`,
        sql`${posts.type} <> 'event' and ${posts.angle} is distinct from 'holiday'`,
        sql`length(${deliveryText}) between 1 and ${MAX_TEXT}`,
      ),
    )
    .orderBy(desc(sql`length(${deliveryText})`));

  for (const [postId, sold] of best) {
    const post = usable.find(({ id }) => id === postId);
    if (!post || (await productsOfPost(db, postId, products)).some(({ soldOut }) => soldOut)) continue;
    return [
      {
        kind: 'winner',
        title: 'Bring back a post that sold',
        evidence: `“${describePost(post.text, undefined).title}” brought ${recorded(sold)}.`,
        general: false,
        postId,
        action: { label: 'Rewrite it', href: compose({ text: post.text }) },
      },
    ];
  }
  return [];
}

async function angleAdvice(
  { db, clock }: Services,
  workspace: Workspace,
  byPost: Map<string, Sold>,
): Promise<Recommendation[]> {
  const best = await sellingAngleOf(db, workspace, byPost, clock());
  if (!best) return [];
  const [name, text] = ANGLES[best.angle];
  return [
    {
      kind: 'angle',
      title: `${capitalise(name)} sell best`,
      evidence: `Your ${best.posts} ${name} brought ${recorded(best)}. Your other ${countOf(best.others.posts, 'generated post')} brought ${countOf(best.others.sales, 'sale')}.`,
      general: false,
      action: { label: 'Start another', href: compose({ text }) },
    },
  ];
}

const recorded = (sold: Sold) =>
  `${countOf(sold.sales, 'sale')} for ${formatShillings(sold.amount)} in the last ${SELLING_DAYS} days, as you recorded them`;
