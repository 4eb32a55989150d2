import type { Handlers } from '../infra/http/handlers.ts';
import type { Services } from '../features/services.ts';

export const operationHandlers = (_services: Services) => ({}) satisfies Partial<Handlers>;
