import type { Received } from '../../../contract/index.ts';
import type { ChatDraft } from '../../../contract/support.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { getUser } from '../identity/users.ts';
import type { Services } from '../services.ts';
import { hasChat, sendInChat, type Participant } from './chat.ts';
import { messagesOf } from './messages.ts';
import { receiveMessage } from './receive-message.ts';
import { requireSupport, supportPlanOf } from './support-plan.ts';

const CHAT_MESSAGES = { name: 'chat', what: 'chat messages', max: 120, windowMs: HOUR };

export const asCustomer = ({ userId }: UserActor): Participant => ({ userId, side: 'customer' });

export async function viewSupport(services: Services, { userId }: UserActor) {
  return {
    level: (await supportPlanOf(services, userId)).plan.support,
    communityUrl: services.config.COMMUNITY_URL ?? null,
    hasChat: await hasChat(services.db, userId),
    messages: await messagesOf(services.db, userId),
  };
}

export async function messageSupport(
  services: Services,
  { userId }: UserActor,
  message: Received<'POST /api/support/messages', 'body'>,
): Promise<void> {
  await requireSupport(services, userId, 'emailSupport');
  const { fullName, email } = await getUser(services.db, userId);
  await receiveMessage(services, { ...message, name: fullName, email }, { userId });
}

export async function chatWithSupport(services: Services, actor: UserActor, draft: ChatDraft) {
  await requireSupport(services, actor.userId, 'liveChat');
  await limitRate(services, actor, CHAT_MESSAGES);
  return sendInChat(services, asCustomer(actor), draft);
}
