import type { Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { createPoster } from './create-poster.ts';
import { startEditing } from './editor.ts';
import { createPicture } from './generate-picture.ts';
import { previewDesign, previewLayouts } from './preview-design.ts';

export const posterHandlers = (services: Services) =>
  ({
    'GET /api/posters/start': ({ actor, query }) => startEditing(services, actor.workspace, query.from),

    'POST /api/posters/preview': ({ actor, body }) => previewDesign(services, actor, body),

    'POST /api/posters/layouts': ({ actor, body }) => previewLayouts(services, actor, body),

    'POST /api/posters': ({ actor, body }) => createPoster(services, actor, body),

    'POST /api/pictures': ({ actor, body }) => createPicture(services, actor, body),
  }) satisfies Partial<Handlers>;
