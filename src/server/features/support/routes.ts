import { done, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { receiveMessage } from './receive-message.ts';

export const supportHandlers = (services: Services) =>
  ({
    async 'POST /api/contact'({ body, request }) {
      await receiveMessage(services, body, request.ip);
      return done('Your message was sent.');
    },
  }) satisfies Partial<Handlers>;
