import type { Routes } from './route.ts';

export const notificationRoutes = {} as const satisfies Routes;
