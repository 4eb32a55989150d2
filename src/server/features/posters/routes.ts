import { LAYOUTS } from '../../../domain/posters/design.ts';
import { HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { toMediaItem } from '../media/media.ts';
import type { Services } from '../services.ts';
import { previewPoster } from './draw-poster.ts';
import { readPoster, startEditing } from './editor.ts';
import { generatePicture } from './generate-picture.ts';
import { loadPhoto } from './photo.ts';
import { storePoster } from './store-poster.ts';

const PREVIEWS: RateLimit = { name: 'poster-preview', what: 'previews', max: 600, windowMs: 10 * MINUTE };
const SAMPLES: RateLimit = { name: 'poster-layouts', what: 'previews', max: 200, windowMs: 10 * MINUTE };
const POSTERS: RateLimit = { name: 'poster', what: 'posters', max: 200, windowMs: HOUR };
const PICTURES: RateLimit = { name: 'picture', what: 'pictures', max: 30, windowMs: HOUR };
const SAMPLE_WIDTH = 128;

export const posterHandlers = (services: Services) =>
  ({
    'GET /api/posters/start': ({ caller, query }) => startEditing(services, caller.workspace, query.from),

    async 'POST /api/posters/preview'({ caller, body }) {
      await countAttempt(services, PREVIEWS, caller.userId);
      const { identity, size, photo } = await readPoster(services, caller.workspace, body);
      const shown = photo && (await loadPhoto(services.storage, photo, 'preview', body.crop));
      return previewPoster({ ...body, ...identity, size, photo: shown });
    },

    async 'POST /api/posters/layouts'({ caller, body }) {
      await countAttempt(services, SAMPLES, caller.userId);
      const { identity, size, photo } = await readPoster(services, caller.workspace, body);
      const shown = photo && (await loadPhoto(services.storage, photo, 'sample', body.crop));
      const samples = [];
      for (const layout of LAYOUTS) {
        const { image } = await previewPoster(
          { ...body, ...identity, layout, size, photo: shown },
          SAMPLE_WIDTH,
        );
        samples.push({ layout, image });
      }
      return samples;
    },

    async 'POST /api/posters'({ caller, body: { layout, mood, words, crop, inGallery, ...rest } }) {
      await countAttempt(services, POSTERS, caller.userId);
      const parts = await readPoster(services, caller.workspace, rest);
      const poster = { ...parts, design: { layout, mood, words, crop: parts.photo && crop }, inGallery };
      return toMediaItem(await storePoster(services, caller.workspace.id, poster));
    },

    async 'POST /api/pictures'({ caller, body }) {
      await countAttempt(services, PICTURES, caller.userId);
      return toMediaItem(await generatePicture(services, caller.workspace.id, body));
    },
  }) satisfies Partial<Handlers>;
