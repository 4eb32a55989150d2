import { HOUR } from '../../../domain/time/durations.ts';
import { countAttempt } from '../../infra/rate-limit.ts';
import type { UserActor } from '../access/actor.ts';
import { done, type Handlers } from '../handlers.ts';
import { identify } from '../identity/identify.ts';
import { isOperator, presenceOfSupport } from '../identity/operators/operators.ts';
import { getUser } from '../identity/users.ts';
import type { Services } from '../services.ts';
import { hasChat, markChatRead, readChat, sendInChat, type Participant } from './chat.ts';
import { messagesOf } from './messages.ts';
import { receiveMessage } from './receive-message.ts';
import { requireSupport, supportPlanOf } from './support-plan.ts';

const CHAT_MESSAGES = { name: 'chat', what: 'chat messages', max: 120, windowMs: HOUR };

const asCustomer = ({ userId }: UserActor): Participant => ({ userId, side: 'customer' });

export const supportHandlers = (services: Services) =>
  ({
    async 'POST /api/contact'({ body, request, reply }) {
      const session = request.headers.authorization ? await identify(services, request, reply) : undefined;
      const sender = session ? { userId: session.userId } : { ip: request.ip };
      await receiveMessage(services, body, sender);
      return done('Your message was sent.');
    },

    'GET /api/operator': async ({ actor }) => ({ operator: await isOperator(services.db, actor.userId) }),

    'GET /api/support': async ({ actor: { userId } }) => ({
      level: (await supportPlanOf(services, userId)).plan.support,
      communityUrl: services.config.COMMUNITY_URL ?? null,
      hasChat: await hasChat(services.db, userId),
      messages: await messagesOf(services.db, userId),
    }),

    async 'POST /api/support/messages'({ actor: { userId }, body }) {
      await requireSupport(services, userId, 'emailSupport');
      const { fullName, email } = await getUser(services.db, userId);
      await receiveMessage(services, { ...body, name: fullName, email }, { userId });
      return done('Your message was sent.');
    },

    'GET /api/support/chat': async ({ actor, query }) => ({
      ...(await readChat(services.db, asCustomer(actor), query)),
      presence: await presenceOfSupport(services),
    }),

    async 'POST /api/support/chat'({ actor, body }) {
      await requireSupport(services, actor.userId, 'liveChat');
      await countAttempt(services, CHAT_MESSAGES, actor.userId);
      return sendInChat(services, asCustomer(actor), body);
    },

    async 'POST /api/support/chat/read'({ actor, body }) {
      await markChatRead(services, asCustomer(actor), body.upTo);
      return done('The messages are marked as read.');
    },
  }) satisfies Partial<Handlers>;
