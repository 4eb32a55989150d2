import { groupBy } from '../group-by.ts';
import type { DeliveryState } from './delivery.ts';

interface Sending {
  state: DeliveryState;
  scheduledTime: string;
  /** Null where the post's own text applies. */
  text: string | null;
}

/**
 * A post's deliveries as a list shows them, earliest first. Most posts are one part. A post that was edited or
 * given a new time after some of it went out is several, each with its own words and time.
 */
export function partsOf<One extends Sending>(postText: string, all: One[]) {
  const wentOut = ({ state }: One) => state === 'published' || state === 'deleted';
  const isPartlyOut = all.some(wentOut);
  const isMended = (one: One) => isPartlyOut && !wentOut(one) && one.text !== null;
  const groups = [...groupBy(all, (one) => `${one.scheduledTime} ${isMended(one)}`)];
  return groups
    .toSorted(([a], [b]) => a.localeCompare(b))
    .flatMap(([, deliveries]) => {
      const lead = deliveries.find(({ text }) => text === null) ?? deliveries[0];
      if (!lead) return [];
      const text = groups.length > 1 ? (lead.text ?? postText) : postText;
      return { lead, deliveries, text, scheduledTime: lead.scheduledTime };
    });
}
