import { LAYOUTS } from '../../../domain/posters/design.ts';
import { HOUR, MINUTE } from '../../../domain/time/durations.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Handlers } from '../handlers.ts';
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
    'GET /api/posters/start': ({ actor, query }) => startEditing(services, actor.workspace, query.from),

    async 'POST /api/posters/preview'({ actor, body }) {
      await countAttempt(services, PREVIEWS, actor.userId);
      const { identity, size, photo } = await readPoster(services, actor.workspace, body);
      const shown = photo && (await loadPhoto(services.storage, photo, 'preview', body.crop));
      return previewPoster({ ...body, ...identity, size, photo: shown });
    },

    async 'POST /api/posters/layouts'({ actor, body }) {
      await countAttempt(services, SAMPLES, actor.userId);
      const { identity, size, photo } = await readPoster(services, actor.workspace, body);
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

    async 'POST /api/posters'({ actor, body: { layout, mood, words, crop, inGallery, ...rest } }) {
      await countAttempt(services, POSTERS, actor.userId);
      const parts = await readPoster(services, actor.workspace, rest);
      const poster = { ...parts, design: { layout, mood, words, crop: parts.photo && crop }, inGallery };
      return toMediaItem(await storePoster(services, actor.workspace.id, poster));
    },

    async 'POST /api/pictures'({ actor, body }) {
      await countAttempt(services, PICTURES, actor.userId);
      return toMediaItem(await generatePicture(services, actor.workspace.id, body));
    },
  }) satisfies Partial<Handlers>;
