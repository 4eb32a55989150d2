import type { FactEffect, FactOutcome } from '../../../contract/facts.ts';
import type { Received } from '../../../contract/index.ts';
import type { Brand } from '../../../domain/brand/brand.ts';
import type { Actor } from '../../features/access/actor.ts';
import { saveBrand } from '../../features/brand/brand.ts';
import { getMedia } from '../../features/media/media.ts';
import { matchProducts } from '../../features/products/match-products.ts';
import type { Services } from '../../features/services.ts';
import { badInput } from '../../infra/errors.ts';
import { changeFacts, previewChange } from './change-facts.ts';

export async function changeBrand(
  services: Services,
  actor: Actor,
  { products, ...profile }: Received<'PUT /api/brand', 'body'>,
): Promise<FactOutcome> {
  const workspaceId = actor.workspace.id;
  await checkLogo(services, workspaceId, profile);
  return changeFacts(services, actor, async (inner) => {
    if (products) await matchProducts(inner, workspaceId, products);
    await saveBrand(inner, workspaceId, profile);
  });
}

/** What these contact details would do to the waiting posts. */
export function previewContacts(
  services: Services,
  actor: Actor,
  contacts: Received<'POST /api/brand/preview', 'body'>,
): Promise<FactEffect> {
  return previewChange(services, actor, (facts) => ({ ...facts, contacts }));
}

export async function checkLogo(
  { db }: Services,
  workspaceId: string,
  { logoMediaId }: Pick<Brand, 'logoMediaId'>,
): Promise<void> {
  if (logoMediaId && (await getMedia(db, workspaceId, logoMediaId)).kind !== 'image')
    throw badInput('not_a_photo', 'A logo must be a picture, and that file is a video.');
}
