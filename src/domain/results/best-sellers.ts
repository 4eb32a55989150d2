import { groupBy } from '../group-by.ts';
import type { Angle } from '../writing/idea.ts';

/** How far back advice and plans look for sales. */
export const SELLING_DAYS = 90;
/** One or two sales can be luck. */
export const MIN_SALES = 3;
const MIN_ANGLE_POSTS = 3;
const MIN_ANGLE_LIFT = 1.5;

export interface Sold {
  sales: number;
  amount: number;
}

export const addUpSold = (some: Sold[]): Sold => ({
  sales: some.reduce((sum, { sales }) => sum + sales, 0),
  amount: Math.round(100 * some.reduce((sum, { amount }) => sum + amount, 0)) / 100,
});

/** Those of these products that have sold often enough, and for more than their average. The best comes first. */
export function bestSellers(productIds: string[], sold: Map<string, Sold>): string[] {
  const amountOf = (id: string) => sold.get(id)?.amount ?? 0;
  const average = productIds.reduce((sum, id) => sum + amountOf(id), 0) / productIds.length;
  return productIds
    .filter((id) => (sold.get(id)?.sales ?? 0) >= MIN_SALES && amountOf(id) > average)
    .toSorted((a, b) => amountOf(b) - amountOf(a));
}

/** `count` of these products, in the same order. Best sellers get about a third of the places, and never the only one. */
export function withBestSellers(productIds: string[], sold: Map<string, Sold>, count: number): string[] {
  const places = Math.min(Math.ceil(count / 3), Math.floor(count / 2));
  const chosen = [...new Set([...bestSellers(productIds, sold).slice(0, places), ...productIds])].slice(
    0,
    count,
  );
  return productIds.filter((id) => chosen.includes(id));
}

/** The angle whose posts made clearly more sales each than the others', if there is one. */
export function findSellingAngle(posts: (Sold & { angle: Angle })[]) {
  const all = addUpSold(posts);
  const found = [...groupBy(posts, ({ angle }) => angle)].flatMap(([angle, own]) => {
    const sold = addUpSold(own);
    const others = { posts: posts.length - own.length, sales: all.sales - sold.sales };
    // One lucky post does not speak for its angle.
    const isEnough =
      sold.sales >= MIN_SALES &&
      own.filter(({ sales }) => sales > 0).length > 1 &&
      others.posts >= MIN_ANGLE_POSTS;
    const leads = sold.sales / own.length >= (MIN_ANGLE_LIFT * others.sales) / others.posts;
    return isEnough && leads ? { angle, ...sold, posts: own.length, others } : [];
  });
  return found.toSorted((a, b) => b.sales / b.posts - a.sales / a.posts)[0];
}
