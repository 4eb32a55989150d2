import type { Recommendation } from '../../../../contract/analytics.ts';
import { addUpSold, MIN_SALES, type Sold } from '../../../../domain/results/best-sellers.ts';
import { DEFAULT_RANGE_DAYS } from '../../../../domain/results/range.ts';
import { salesText } from '../../../../domain/results/sales-figures.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { HOUR, SECOND } from '../../../../domain/time/durations.ts';
import { planHasInbox } from '../../inbox/in-plan.ts';
import type { Product } from '../../products/tables.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { readScope } from '../results/scope.ts';
import { happenedIn } from '../sales/counted.ts';
import { readCounts } from '../sales/read-counts.ts';
import { addUp, tallyBy, type SalesTally } from '../sales/tally-sales.ts';

const MIN_INTEREST = 10;
const MIN_ANSWERS = 5;
const SLOW_ANSWER = 2 * HOUR;

/** Where buyers showed interest and may have gone elsewhere, in the days on which Analytics opens. */
export async function lostSalesAdvice(
  services: Services,
  workspace: Workspace,
  inStock: Product[],
  sold: Map<string, Sold>,
) {
  const { db } = services;
  const scope = await readScope(services, workspace, {});
  const [counts, hasInbox] = await Promise.all([
    readCounts(db, scope, happenedIn(db, scope, scope.range), ['product']),
    planHasInbox(services, workspace.id),
  ]);
  const total = addUp(counts);
  // Where sales are hardly recorded, a product without any says nothing.
  const recordsSales = addUpSold([...sold.values()]).sales >= MIN_SALES;
  const unsold = recordsSales ? inStock.filter(({ id }) => !sold.has(id)) : [];
  return {
    advice: [
      ...unsoldAdvice(unsold, tallyBy('product', counts)),
      ...(hasInbox ? slowAnswerAdvice(total) : []),
    ],
    sandbox: total.sandbox,
  };
}

function unsoldAdvice(unsold: Product[], tallies: SalesTally[]): Recommendation[] {
  const [most] = unsold
    .flatMap(({ id, name }) => tallies.flatMap((tally) => (tally.key === id ? { ...tally, name } : [])))
    .toSorted((a, b) => interestIn(b) - interestIn(a));
  if (!most || interestIn(most) < MIN_INTEREST) return [];
  const drew = [
    most.taps && countOf(most.taps, 'tap'),
    most.questions && countOf(most.questions, 'question'),
  ];
  return [
    {
      kind: 'unsold',
      title: `Interest in ${most.name}, but no sales`,
      evidence: `It drew ${drew.filter(Boolean).join(' and ')} in the last ${DEFAULT_RANGE_DAYS} days, and you recorded no sale of it. Check its price and details, or record the sales that it made.`,
      general: false,
      action: { label: 'Open your products', href: '/brand?show=products' },
    },
  ];
}

const interestIn = ({ taps, questions }: SalesTally) => taps + questions;

function slowAnswerAdvice({ questions, unanswered, answerSeconds }: SalesTally): Recommendation[] {
  const answered = questions - unanswered;
  if (answered < MIN_ANSWERS || (answerSeconds ?? 0) * SECOND < SLOW_ANSWER) return [];
  const more = unanswered > 0 ? `, and ${unanswered.toLocaleString('en')} more got none` : '';
  return [
    {
      kind: 'answers',
      title: 'Answer buyers sooner',
      evidence: `In the last ${DEFAULT_RANGE_DAYS} days, ${countOf(answered, 'question')} typically waited ${salesText('answerSeconds', answerSeconds)} for an answer${more}. The inbox can answer questions about price at once.`,
      general: false,
      action: { label: 'Open the inbox', href: '/inbox' },
    },
  ];
}
