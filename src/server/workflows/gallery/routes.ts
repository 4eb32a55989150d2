import { done, type Handlers } from '../../features/handlers.ts';
import type { Services } from '../../features/services.ts';
import { autoSelectMedia } from './auto-select-media.ts';
import { deleteMedia } from './delete-media.ts';
import { describeFile } from './describe-file.ts';
import { listMediaUses } from './media-uses.ts';

export const galleryHandlers = (services: Services) =>
  ({
    'POST /api/media/auto-select': ({ actor, body }) =>
      autoSelectMedia(services.db, actor.workspace.id, body),

    'GET /api/media/:id/posts': ({ actor, params }) =>
      listMediaUses(services.db, actor.workspace.id, params.id),

    'PUT /api/media/:id': ({ actor, params, body }) => describeFile(services, actor, params.id, body),

    async 'DELETE /api/media/:id'({ actor, params, query }) {
      const cancelPosts = query.cancelPosts === 'true';
      const cancelledPosts = await deleteMedia(services, actor, params.id, { cancelPosts });
      return { ...done('Deleted.'), cancelledPosts };
    },
  }) satisfies Partial<Handlers>;
