import type { Received } from '../../../contract/index.ts';
import { LAYOUTS } from '../../../domain/posters/design.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { type RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import type { Services } from '../services.ts';
import { previewPoster } from './draw-poster.ts';
import { readPoster } from './editor.ts';
import { loadPhoto } from './photo.ts';

const PREVIEWS: RateLimit = { name: 'poster-preview', what: 'previews', max: 600, windowMs: 10 * MINUTE };
const SAMPLES: RateLimit = { name: 'poster-layouts', what: 'previews', max: 200, windowMs: 10 * MINUTE };
const SAMPLE_WIDTH = 128;

export async function previewDesign(
  services: Services,
  actor: Actor,
  design: Received<'POST /api/posters/preview', 'body'>,
) {
  await limitRate(services, actor, PREVIEWS);
  const { identity, size, photo } = await readPoster(services, actor.workspace, design);
  const shown = photo && (await loadPhoto(services.storage, photo, 'preview', design.crop));
  return previewPoster({ ...design, ...identity, size, photo: shown });
}

/** The same design in every layout, as thumbnails to choose from. */
export async function previewLayouts(
  services: Services,
  actor: Actor,
  design: Received<'POST /api/posters/layouts', 'body'>,
) {
  await limitRate(services, actor, SAMPLES);
  const { identity, size, photo } = await readPoster(services, actor.workspace, design);
  const shown = photo && (await loadPhoto(services.storage, photo, 'sample', design.crop));
  const samples = [];
  for (const layout of LAYOUTS) {
    const { image } = await previewPoster(
      { ...design, ...identity, layout, size, photo: shown },
      SAMPLE_WIDTH,
    );
    samples.push({ layout, image });
  }
  return samples;
}
