import type { Routes } from './route.ts';

export const supportRoutes = {} as const satisfies Routes;
