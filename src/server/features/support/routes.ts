import { done, type Handlers } from '../handlers.ts';
import { identify } from '../identity/identify.ts';
import { isOperator, presenceOfSupport } from '../identity/operators/operators.ts';
import type { Services } from '../services.ts';
import { asCustomer, chatWithSupport, messageSupport, viewSupport } from './ask-support.ts';
import { markChatRead, readChat } from './chat.ts';
import { receiveMessage } from './receive-message.ts';

export const supportHandlers = (services: Services) =>
  ({
    async 'POST /api/contact'({ body, request, reply }) {
      const session = request.headers.authorization ? await identify(services, request, reply) : undefined;
      const sender = session ? { userId: session.userId } : { ip: request.ip };
      await receiveMessage(services, body, sender);
      return done('Your message was sent.');
    },

    'GET /api/operator': async ({ actor }) => ({ operator: await isOperator(services.db, actor.userId) }),

    'GET /api/support': ({ actor }) => viewSupport(services, actor),

    async 'POST /api/support/messages'({ actor, body }) {
      await messageSupport(services, actor, body);
      return done('Your message was sent.');
    },

    'GET /api/support/chat': async ({ actor, query }) => ({
      ...(await readChat(services.db, asCustomer(actor), query)),
      presence: await presenceOfSupport(services),
    }),

    'POST /api/support/chat': ({ actor, body }) => chatWithSupport(services, actor, body),

    async 'POST /api/support/chat/read'({ actor, body }) {
      await markChatRead(services, asCustomer(actor), body.upTo);
      return done('The messages are marked as read.');
    },
  }) satisfies Partial<Handlers>;
