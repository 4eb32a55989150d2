import type { GenerationRequest } from '../../../contract/generation.ts';
import type { Plan } from '../../../domain/planning/brief.ts';
import { MAX_BRIEF_PRODUCTS } from '../../../domain/planning/brief.ts';
import { scopesAllow } from '../../../domain/team/scopes.ts';
import { badInput } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { brandOf } from '../brand/brand.ts';
import { resolveMedia } from '../media/media.ts';
import { getProducts, listProducts } from '../products/products.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { briefOf, noTopic } from '../writer/brief.ts';
import type { Run } from './tables.ts';

export type RunRequest = Pick<Run, 'brief' | 'pictures'>;

/**
 * Validates a request and builds the run's brief. With no subject, it uses the products in stock, or else
 * what the brand sells.
 */
export async function readRunRequest(
  { db, clock }: Services,
  workspace: Workspace,
  request: GenerationRequest & { plan?: Plan },
): Promise<RunRequest> {
  const { photos, mediaOption, aiPictures, plan = 'custom' } = request;
  const brand = await brandOf(db, workspace.id);
  const soldOut = (await getProducts(db, workspace.id, request.productIds)).find(
    (product) => product.soldOut,
  );
  if (soldOut)
    throw badInput(
      'sold_out',
      `"${soldOut.name}" is marked as sold out. Leave it out, or mark it as in stock.`,
    );
  await resolveMedia(
    db,
    workspace.id,
    photos.map(({ mediaId }) => mediaId),
  );
  const selected = await resolveMedia(
    db,
    workspace.id,
    mediaOption === 'manual' ? request.selectedMedia : [],
  );

  let { instruction, productIds } = request;
  if (!instruction && productIds.length === 0 && !photos.some(({ name }) => name)) {
    if (photos.length > 0)
      throw badInput('no_topic', 'Say what is in the photos: name them, or write a sentence.');
    const inStock = (await listProducts(db, workspace.id)).filter((product) => !product.soldOut);
    productIds = inStock.slice(0, MAX_BRIEF_PRODUCTS).map(({ id }) => id);
    if (productIds.length === 0) instruction = brand.sells;
    if (productIds.length === 0 && !instruction) throw noTopic();
  }
  const brief = briefOf({ ...request, instruction }, brand, clock(), workspace.timeZone);
  return {
    brief: { ...brief, plan, productIds: [...new Set(productIds)], photos },
    pictures: { mediaOption, aiPictures, selectedMedia: selected.map(({ id }) => id) },
  };
}

export const mayKeepProducts = ({ scopes }: Actor) => scopesAllow(scopes, 'publish');

/** A price typed under a photo replaces its product's price, and so changes the waiting posts that state it. */
export function requireScopeForPrices(actor: Actor, { photos }: GenerationRequest): void {
  if (photos.some(({ price }) => price)) requireScope(actor, 'publish', 'Giving a photo a price');
}
