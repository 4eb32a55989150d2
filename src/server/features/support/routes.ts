import { HOUR } from '../../../domain/time/durations.ts';
import { done, type Caller, type Handlers } from '../../infra/http/handlers.ts';
import { countAttempt } from '../../infra/rate-limit.ts';
import { identify } from '../identity/identify.ts';
import { isOperator, presenceOfSupport } from '../identity/operators/operators.ts';
import { getUser } from '../identity/users.ts';
import type { Services } from '../services.ts';
import { hasChat, markChatRead, readChat, sendInChat, type Participant } from './chat.ts';
import { messagesOf } from './messages.ts';
import { receiveMessage } from './receive-message.ts';
import { requireSupport, supportPlanOf } from './support-plan.ts';

const CHAT_MESSAGES = { name: 'chat', what: 'chat messages', max: 120, windowMs: HOUR };

const asCustomer = ({ userId }: Caller): Participant => ({ userId, side: 'customer' });

export const supportHandlers = (services: Services) =>
  ({
    async 'POST /api/contact'({ body, request, reply }) {
      const session = request.headers.authorization ? await identify(services, request, reply) : undefined;
      const sender = session ? { userId: session.userId } : { ip: request.ip };
      await receiveMessage(services, body, sender);
      return done('Your message was sent.');
    },

    'GET /api/operator': async ({ caller }) => ({ operator: await isOperator(services.db, caller.userId) }),

    'GET /api/support': async ({ caller: { userId } }) => ({
      level: (await supportPlanOf(services, userId)).plan.support,
      communityUrl: services.config.COMMUNITY_URL ?? null,
      hasChat: await hasChat(services.db, userId),
      messages: await messagesOf(services.db, userId),
    }),

    async 'POST /api/support/messages'({ caller: { userId }, body }) {
      await requireSupport(services, userId, 'emailSupport');
      const { fullName, email } = await getUser(services.db, userId);
      await receiveMessage(services, { ...body, name: fullName, email }, { userId });
      return done('Your message was sent.');
    },

    'GET /api/support/chat': async ({ caller, query }) => ({
      ...(await readChat(services.db, asCustomer(caller), query)),
      presence: await presenceOfSupport(services),
    }),

    async 'POST /api/support/chat'({ caller, body }) {
      await requireSupport(services, caller.userId, 'liveChat');
      await countAttempt(services, CHAT_MESSAGES, caller.userId);
      return sendInChat(services, asCustomer(caller), body);
    },

    async 'POST /api/support/chat/read'({ caller, body }) {
      await markChatRead(services, asCustomer(caller), body.upTo);
      return done('The messages are marked as read.');
    },
  }) satisfies Partial<Handlers>;
