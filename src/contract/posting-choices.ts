import type { Routes } from './route.ts';

export const postingChoiceRoutes = {} as const satisfies Routes;
