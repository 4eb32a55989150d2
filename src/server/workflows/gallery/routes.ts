import type { Services } from '../../features/services.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import { autoSelectMedia } from './auto-select-media.ts';
import { deleteMedia } from './delete-media.ts';
import { describeFile } from './describe-file.ts';
import { listMediaUses } from './media-uses.ts';

export const galleryHandlers = (services: Services) =>
  ({
    'POST /api/media/auto-select': ({ caller, body }) =>
      autoSelectMedia(services.db, caller.workspace.id, body),

    'GET /api/media/:id/posts': ({ caller, params }) =>
      listMediaUses(services.db, caller.workspace.id, params.id),

    'PUT /api/media/:id': ({ caller, params, body }) => describeFile(services, caller, params.id, body),

    async 'DELETE /api/media/:id'({ caller, params, query }) {
      const cancelPosts = query.cancelPosts === 'true';
      const cancelledPosts = await deleteMedia(services, caller, params.id, { cancelPosts });
      return { ...done('Deleted.'), cancelledPosts };
    },
  }) satisfies Partial<Handlers>;
