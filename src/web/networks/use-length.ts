import type { Outlet } from '../../domain/networks/network.ts';
import { RULES } from '../../domain/networks/rules.ts';
import { useParsers } from './parsers.ts';

/** A text's length by its network's own counting, as "12 / 280". It reads "… / 280" until it can be known. */
export function useLength(network: Outlet, text: string, limit: number) {
  const isEmpty = text.trim() === '';
  const isKnown = useParsers(!isEmpty) === 'here' || isEmpty;
  const length = isKnown ? RULES[network].measure(text) : undefined;
  return {
    isOver: length !== undefined && length > limit,
    label: `${length?.toLocaleString('en') ?? '…'} / ${limit.toLocaleString('en')}`,
  };
}
