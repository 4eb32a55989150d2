import type { Routes } from './route.ts';

export const operationRoutes = {
  'GET /api/metrics': {
    summary: 'Prometheus metrics, for a caller whose bearer token is METRICS_TOKEN',
    access: 'public',
  },
} as const satisfies Routes;
