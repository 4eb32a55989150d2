import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readInput } from '../../control/guard.ts';
import { accountOf } from '../../control/inputs.ts';
import type { World } from '../../core/world.ts';
import { changeChat, mainChat, membership } from './chats.ts';
import { addChatMessage } from './messages.ts';
import { senderIn } from './posts.ts';
import { announceMembership, announceMessage } from './updates.ts';

const chatSchema = z
  .strictObject({
    account: z.string(),
    canPost: z.boolean(),
    kicked: z.boolean(),
    migrate: z.boolean(),
    queueVideo: z.boolean(),
  })
  .partial();

export function serveTelegramControls(app: FastifyInstance, world: World): void {
  app.post('/telegram/chat', ({ body }) => {
    const { account: name, ...change } = readInput(chatSchema, body);
    const account = accountOf(world, { network: 'telegram', account: name });
    const before = membership(world, mainChat(account));
    changeChat(world, account, change);
    if ('canPost' in change || 'kicked' in change) announceMembership(world, account, before);
    if (change.migrate) {
      const chat = mainChat(account);
      const fields = { ...senderIn(world, chat, 'owner'), migrate_from_chat_id: Number(account.id) };
      announceMessage(world, chat, addChatMessage(world, chat, { sentAt: world.now(), fields }));
    }
    return { success: true };
  });
}
