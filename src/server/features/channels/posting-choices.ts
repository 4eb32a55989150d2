import type { Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';

export const postingChoiceHandlers = (_services: Services) => ({}) satisfies Partial<Handlers>;
