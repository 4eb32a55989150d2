import type { Brief } from '../../../domain/brief.ts';
import type { Network } from '../../../domain/networks/network.ts';
import type { Facts } from '../../../domain/writing/facts.ts';

export interface Assignment {
  network: Network;
  brief: Brief;
  facts: Facts;
  /** The post's place in its run. */
  position: number;
  isRepeat: (text: string) => boolean;
}

/** A post that passes its network's rules and repeats no other, or a sentence on why there is none. */
export type Written = { text: string } | { shortfall: string };

export type Writer = (assignment: Assignment) => Promise<Written>;
