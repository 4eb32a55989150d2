import { median } from 'simple-statistics';
import type { SalesFigures } from '../../../../contract/analytics.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import { sumOfKnown } from '../../../../domain/results/figures.ts';
import type { Count } from './read-counts.ts';

export const [NOTHING_NAMED, SHOP_PAGE] = ['none', 'shop-page'];

const unnamed = ({ onShopPage }: Count) => (onShopPage ? SHOP_PAGE : NOTHING_NAMED);

// Only the grouping by product repeats a post about several, so no other counts it twice.
const KEYS = {
  product: ({ productIds }: Count) => (productIds?.length ? productIds : [NOTHING_NAMED]),
  network: (count: Count) => [count.network ?? unnamed(count)],
  post: (count: Count) => [count.postId ?? unnamed(count)],
  delivery: ({ postId, channelId }: Count) => [`${postId} ${channelId}`],
};

export type SalesTally = ReturnType<typeof addUp>;

/** The highest amount comes first. */
export function tallyBy(by: keyof typeof KEYS, counts: Count[]): SalesTally[] {
  const keyed = counts.flatMap((count) => KEYS[by](count).map((key) => ({ key, count })));
  return [...groupBy(keyed, ({ key }) => key)]
    .map(([key, own]) =>
      addUp(
        own.map(({ count }) => count),
        key,
      ),
    )
    .toSorted(
      (a, b) =>
        b.amount - a.amount ||
        b.taps - a.taps ||
        b.questions - a.questions ||
        (b.views ?? -1) - (a.views ?? -1) ||
        (a.key < b.key ? -1 : 1),
    );
}

export function addUp(counts: Count[], key = '') {
  const sum = (name: 'taps' | 'questions' | 'sales' | 'quantity' | 'amount') =>
    counts.reduce((all, count) => all + (count[name] ?? 0), 0);
  const waits = counts.flatMap((count) => count.waits ?? []);
  return {
    key,
    taps: sum('taps'),
    questions: sum('questions'),
    unanswered: sum('questions') - waits.length,
    answerSeconds: waits.length > 0 ? Math.round(median(waits)) : null,
    sales: sum('sales'),
    quantity: sum('quantity'),
    amount: Math.round(100 * sum('amount')) / 100,
    views: sumOfKnown(counts.map(({ views }) => views ?? null)),
    /** The accounts of the posts whose views were asked for. */
    postedOn: counts.flatMap(({ views, channelId }) => (views === undefined ? [] : channelId)),
    /** A product's name at the time of a tap or a sale. */
    formerName: counts.find(({ productName }) => productName)?.productName,
    sandbox: counts.some(({ sandbox }) => sandbox),
  };
}

/** A count of 0 is given only where something could have been counted. */
export function figuresOf(
  tally: SalesTally | undefined,
  could: { tap: boolean; ask: boolean },
): SalesFigures {
  const { taps = 0, questions = 0, unanswered = 0, answerSeconds = null } = tally ?? {};
  const knowsQuestions = could.ask || questions > 0;
  return {
    taps: could.tap || taps > 0 ? taps : null,
    questions: knowsQuestions ? questions : null,
    unanswered: knowsQuestions ? unanswered : null,
    answerSeconds,
    sales: tally?.sales ?? 0,
    quantity: tally?.quantity ?? 0,
    amount: tally?.amount ?? 0,
  };
}
