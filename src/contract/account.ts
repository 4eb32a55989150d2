import type { Routes } from './route.ts';

export const accountRoutes = {} as const satisfies Routes;
