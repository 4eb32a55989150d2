import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import { CACHE_FOR_A_DAY } from '../../features/media/files.ts';
import { markShared } from '../../features/posts/mark-shared.ts';
import { type Services } from '../../features/services.ts';
import { addReminderChannel } from './add-reminder-channel.ts';
import { disconnectChannels } from './disconnect-channels.ts';
import { renderForSharing } from './render-for-sharing.ts';

const NAME = NETWORK_NAMES.whatsapp.card;

export function reminderHandlers(services: Services) {
  return {
    async 'POST /api/whatsapp-status'({ actor }) {
      const channelId = await addReminderChannel(services, actor);
      return { ...done(`${NAME} added. Pick it when you write a post.`), channelId };
    },

    async 'DELETE /api/whatsapp-status'({ actor }) {
      const heldPosts = await disconnectChannels(services, actor.workspace.id, 'whatsapp', undefined);
      return { ...done(`${NAME} removed.`), heldPosts };
    },

    async 'PUT /api/posts/:id/shared'({ actor, params, body }) {
      await markShared(services, actor.workspace.id, params.id, body.shared);
      return done(body.shared ? 'Marked as shared by hand.' : 'It is waiting to be shared again.');
    },

    async 'GET /api/media/:id/for-status'({ actor, params, reply }) {
      const jpeg = await renderForSharing(services, actor, params.id);
      return reply.type('image/jpeg').header('cache-control', CACHE_FOR_A_DAY).send(jpeg);
    },
  } satisfies Partial<Handlers>;
}
