import type { Routes } from './route.ts';

export const operationRoutes = {} as const satisfies Routes;
