import type { Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';

export const supportHandlers = (_services: Services) => ({}) satisfies Partial<Handlers>;
