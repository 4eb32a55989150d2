import type { Brand } from '../../../domain/brand.ts';
import { designFor } from '../../../domain/posters/design.ts';
import { SHAPE_SIZES } from '../../../domain/posters/shapes.ts';
import { allSketches } from '../../../domain/writing/plan-ideas.ts';
import { posterIdeaOf, withPoster } from '../../../domain/writing/poster-words.ts';
import { factsOfBrand } from '../../../domain/writing/products.ts';
import { templatePost } from '../../../domain/writing/template-post.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import type { Services } from '../../features/services.ts';
import { identityOf } from '../../features/posters/artwork.ts';
import { previewPoster } from '../../features/posters/draw-poster.ts';
import { readBrief } from '../../features/writer/read-brief.ts';

const NETWORK = 'facebook';

/** One of the posts that the templates would write from the profile alone, with its poster. */
export async function sampleOf(services: Services, workspace: Workspace, brand: Brand, turn: number) {
  if (!factsOfBrand(brand)) return null;
  const commission = readBrief({ instruction: '', cta: '' }, brand);
  const sketches = allSketches(commission, NETWORK);
  const idea = withPoster(commission, sketches[turn % sketches.length] ?? sketches[0]);
  const post = templatePost({
    ...commission,
    network: NETWORK,
    idea,
    earlier: [],
    recent: [],
    best: [],
    isRepeat: () => false,
  });
  if ('reason' in post) return null;

  const design = designFor(posterIdeaOf(post.idea, turn), brand);
  const identity = await identityOf(services, workspace, brand);
  const { image, altText } = await previewPoster({
    ...design,
    ...identity,
    size: SHAPE_SIZES.square,
    photo: undefined,
  });
  return { text: post.text, image, altText };
}
