import type { Occasion } from '../occasions.ts';
import { ANGLES, type Commission, type Idea, type Phase } from './idea.ts';

/** What is known of a post before it is written. */
export interface Slot {
  /** The local day on which it goes out, as `YYYY-MM-DD`. */
  date?: string;
  phase?: Phase;
  occasion?: Occasion;
}

export function planIdeas({ facts }: Commission, slots: Slot[], _network?: string): Idea[] {
  return slots.map(({ phase, occasion }, variant) => {
    const product = { name: facts.subject, price: facts.price ?? '' };
    const poster = {
      kicker: '',
      headline: product.name,
      price: product.price,
      detail: facts.details[0] ?? '',
      footer: '',
    };
    return { angle: ANGLES[variant % 5] ?? 'offer', product, phase, occasion, variant, poster };
  });
}
