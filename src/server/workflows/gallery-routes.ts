import type { Services } from '../features/services.ts';
import { done, type Handlers } from '../infra/http/handlers.ts';
import { deleteMedia } from './delete-media.ts';

export const galleryHandlers = (services: Services) =>
  ({
    async 'DELETE /api/media/:id'({ caller, params }) {
      await deleteMedia(services, caller.workspace.id, params.id);
      return done('Deleted.');
    },
  }) satisfies Partial<Handlers>;
