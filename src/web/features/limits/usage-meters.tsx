import type { Overview } from '../../../contract/billing.ts';

export function UsageMeters(_props: { usage: Overview['usage'] }) {
  return null;
}
