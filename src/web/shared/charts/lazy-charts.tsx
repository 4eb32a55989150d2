import { lazy } from 'react';

type Charts = typeof import('./charts.tsx');

const Missing = () => <p className="py-6 text-center text-xs text-muted">The chart could not be loaded.</p>;

// Recharts is heavy, and a signal that drops while it loads costs only the pictures.
const load = (): Promise<Charts> =>
  import('./charts.tsx').catch(() => ({ TrendChart: Missing, TypesChart: Missing, RangeChart: Missing }));

export const TrendChart = lazy(async () => ({ default: (await load()).TrendChart }));
export const TypesChart = lazy(async () => ({ default: (await load()).TypesChart }));
export const RangeChart = lazy(async () => ({ default: (await load()).RangeChart }));
