import type { Received } from '../../../contract/index.ts';
import type { Brand } from '../../../domain/brand/brand.ts';
import { designFor } from '../../../domain/posters/design.ts';
import { SHAPE_SIZES } from '../../../domain/posters/shapes.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import type { Outline } from '../../../domain/writing/idea.ts';
import type { Actor } from '../../features/access/actor.ts';
import { limitRate } from '../../features/access/limit-rate.ts';
import { identityOf } from '../../features/posters/artwork.ts';
import { previewPoster } from '../../features/posters/draw-poster.ts';
import { topicOfProduct } from '../../features/runs/join-products.ts';
import type { Services } from '../../features/services.ts';
import type { Workspace } from '../../features/workspaces/workspaces.ts';
import { briefOf } from '../../features/writer/brief.ts';
import { blankMemory } from '../../features/writer/recall.ts';
import { readIfClear, templateWriter } from '../../features/writer/templates/index.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import { checkLogo } from './change-brand.ts';
import { priceList } from './view-brand.ts';

const SAMPLES: RateLimit = { name: 'brand-sample', what: 'samples', max: 300, windowMs: 10 * MINUTE };

type Priced = { name: string; price: string };

export async function sampleBrand(
  services: Services,
  actor: Actor,
  { turn, ...brand }: Received<'POST /api/brand/sample', 'body'>,
) {
  const { workspace } = actor;
  await limitRate(services, actor, SAMPLES);
  await checkLogo(services, workspace.id, brand);
  const products = brand.products ?? (await priceList(services.db, workspace.id));
  return sampleOf(services, workspace, { ...brand, products }, turn);
}

/** One of the posts that the templates would write from the profile alone, with its poster. */
async function sampleOf(
  services: Services,
  workspace: Workspace,
  { products, ...brand }: Brand & { products: Priced[] },
  turn: number,
) {
  const instruction = products.length > 0 ? '' : brand.sells;
  const input = { brand, brief: briefOf({ instruction }, brand, services.clock(), workspace.timeZone) };
  const topics = instruction ? await readIfClear(input) : products.map(topicOfProduct);
  const topic = topics[turn % topics.length];
  if (!topic) return null;

  const outline: Outline = { topics: [topic], day: input.brief.day, turn: Math.floor(turn / topics.length) };
  const [idea] = await templateWriter.plan(input, [outline], []);
  const [draft] = idea
    ? await templateWriter.write(input, [{ ...outline, ...idea, networks: ['facebook'] }], blankMemory())
    : [];
  if (!draft || 'reason' in draft) return null;

  const { kicker: label, price: badge, headline, detail } = draft.poster;
  const { image, altText } = await previewPoster({
    ...designFor(
      { angle: draft.idea.angle, position: turn, words: { label, badge, headline, detail } },
      brand,
    ),
    ...(await identityOf(services, workspace, brand)),
    size: SHAPE_SIZES.square,
    photo: undefined,
  });
  return { text: draft.wordings[0]?.text ?? '', image, altText };
}
