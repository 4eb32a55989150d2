import type { Routes } from './route.ts';

export const dashboardRoutes = {} as const satisfies Routes;
