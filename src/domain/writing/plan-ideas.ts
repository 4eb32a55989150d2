import type { PostType } from '../brief.ts';
import { NETWORKS, type Network } from '../networks/network.ts';
import { occasionsBetween, type Occasion } from '../occasions.ts';
import { isNews, linesFor, type Sketch } from './hooks.ts';
import type { Angle, Commission, Idea, Phase } from './idea.ts';
import { lapsedBy } from './lapsed.ts';
import { withPoster } from './poster-words.ts';
import { productsOf } from './products.ts';

/** What is known of a post before it is written. */
export interface Slot {
  /** The local day on which it goes out, as `YYYY-MM-DD`. */
  date?: string;
  phase?: Phase;
  occasion?: Occasion;
}

// A page that only sells gets muted, so under half of the posts lead with the offer.
const RHYTHMS: Record<PostType, Angle[]> = {
  promotional: [
    'offer',
    'question',
    'offer',
    'tip',
    'story',
    'offer',
    'behind',
    'tip',
    'offer',
    'question',
    'story',
  ],
  informational: ['offer', 'tip', 'question', 'behind', 'offer', 'tip', 'story'],
  event: ['event', 'question', 'event', 'story', 'event', 'tip', 'event', 'behind'],
};

/** One idea per slot. The same slots give the same ideas, and later slots change no earlier one. */
export function planIdeas(commission: Commission, slots: Slot[], network: Network): Idea[] {
  const sketches = allSketches(commission, network);
  const { facts, brief } = commission;
  const dates = slots.flatMap(({ date }) => date ?? []);
  const [firstDay] = dates;
  const greets = firstDay && brief.postType !== 'event' && !isNews(commission);
  const coming = new Set(greets ? occasionsBetween(firstDay, dates.toSorted().at(-1) ?? firstDay) : []);
  const turns = { plain: 0, tease: 0, launch: 0, remind: 0, 'last-call': 0 };
  const statements = [facts.subject, facts.price ?? '', ...facts.details];

  return slots.map(({ date, phase, occasion: chosen }, position) => {
    // The first post is the one that was asked for, whatever the day.
    const occasion = chosen ?? (position > 0 && !phase ? takeOccasion(coming, date) : undefined);
    const [main] = sketches;
    const turn = occasion ? 0 : turns[phase ?? 'plain']++;
    let sketch = sketches[turn % sketches.length] ?? main;
    if (occasion) sketch = { ...main, angle: 'holiday', occasion, variant: 0 };
    else if (phase && phase !== 'remind') sketch = { ...main, variant: turn + main.variant };
    const lapsed = date && firstDay ? lapsedBy(date, firstDay, statements) : [];
    return withPoster(commission, {
      ...sketch,
      ...(phase && { phase }),
      ...(lapsed.length > 0 && { lapsed }),
    });
  });
}

/** Each opening once with each product, in the order in which a run uses them. */
export function allSketches(commission: Commission, network: Network): [Sketch, ...Sketch[]] {
  const products = productsOf(commission);
  const rhythm = isNews(commission) ? (['offer'] as const) : RHYTHMS[commission.brief.postType];
  // What the request names is written out before the brand's other products get a turn.
  const groups = commission.facts.fromBrand ? [products] : [products.slice(0, 1), products.slice(1)];
  const shift = NETWORKS.indexOf(network);

  const [first, ...rest] = groups.flatMap((group) => {
    const queues = new Map(
      [...new Set(rhythm)].map((angle, turn) => [angle, queueFor(commission, angle, group, shift, turn)]),
    );
    const ordered: Sketch[] = [];
    while ([...queues.values()].some((queue) => queue.length > 0)) {
      for (const angle of rhythm) ordered.push(...(queues.get(angle)?.splice(0, 1) ?? []));
    }
    return ordered;
  });
  return [first ?? { angle: 'offer', product: products[0], variant: 0 }, ...rest];
}

// Every opening is used once before any returns, with another product.
function queueFor(
  commission: Commission,
  angle: Angle,
  products: Idea['product'][],
  shift: number,
  turn: number,
): Sketch[] {
  const counts = products.map((product) => linesFor(commission, { angle, product }).length);
  const steps = Array.from({ length: Math.max(0, ...counts) }, (_, step) => step);
  return products.flatMap((_, round) =>
    steps.flatMap((step) => {
      const at = (step + round + turn) % products.length;
      const [product, count = 0] = [products[at], counts[at]];
      return product && step < count ? [{ angle, product, variant: (step + shift) % count }] : [];
    }),
  );
}

// A season is marked on its first day only, and a guessed holiday not at all: a greeting a day early offends.
function takeOccasion(coming: Set<Occasion>, date: string | undefined): Occasion | undefined {
  const found = [...coming].find(
    (occasion) => occasion.date === date && !(occasion.estimated && occasion.kind === 'holiday'),
  );
  if (found) coming.delete(found);
  return found;
}
