import type { Brand } from '../../../domain/brand.ts';
import { MINUTE } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import type { Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { getMedia, toMediaItem } from '../../features/media/media.ts';
import { textModelOf } from '../../features/ai/text-model.ts';
import { matchProducts } from '../../features/products/match-products.ts';
import { changeProduct, listProducts } from '../../features/products/products.ts';
import { withPhotos } from '../../features/products/routes.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { brandOf } from '../../features/brand/brand.ts';
import { wakeRunsInReview } from '../../features/runs/control.ts';
import { sampleOf } from './sample.ts';
import { brandProfiles } from '../../features/brand/tables.ts';

const SAMPLES: RateLimit = { name: 'brand-sample', what: 'samples', max: 300, windowMs: 10 * MINUTE };

export const brandHandlers = (services: Services) =>
  ({
    'GET /api/brand': ({ caller }) => viewBrand(services, caller.workspace.id),

    async 'PUT /api/brand'({ caller: { workspace }, body: { products, ...profile } }) {
      await checkLogo(services, workspace.id, profile);
      const row = { profile, updatedAt: services.clock() };
      await inTransaction(services, async (inner) => {
        if (products) await matchProducts(inner, workspace.id, products);
        await inner.db
          .insert(brandProfiles)
          .values({ workspaceId: workspace.id, ...row })
          .onConflictDoUpdate({ target: brandProfiles.workspaceId, set: row });
      });
      await wakeRunsInReview(services, workspace.id);
      return viewBrand(services, workspace.id);
    },

    async 'PUT /api/products/:id'({ caller: { workspace }, params, body }) {
      const { after } = await changeProduct(services, workspace.id, params.id, body);
      await wakeRunsInReview(services, workspace.id);
      return { product: onlyRow(await withPhotos(services.db, workspace.id, [after])) };
    },

    async 'POST /api/brand/sample'({ caller: { userId, workspace }, body: { turn, ...brand } }) {
      await countAttempt(services, SAMPLES, userId);
      await checkLogo(services, workspace.id, brand);
      const products = brand.products ?? (await priceList(services.db, workspace.id));
      return { sample: await sampleOf(services, workspace, { ...brand, products }, turn) };
    },
  }) satisfies Partial<Handlers>;

async function viewBrand(services: Services, workspaceId: string) {
  const { db } = services;
  const brand = { ...(await brandOf(db, workspaceId)), products: await priceList(db, workspaceId) };
  const logo = brand.logoMediaId ? toMediaItem(await getMedia(db, workspaceId, brand.logoMediaId)) : null;
  return { brand, logo, hasModel: (await textModelOf(services)) !== undefined };
}

const priceList = async (db: Db, workspaceId: string) =>
  (await listProducts(db, workspaceId)).map(({ name, price }) => ({ name, price }));

async function checkLogo(
  { db }: Services,
  workspaceId: string,
  { logoMediaId }: Pick<Brand, 'logoMediaId'>,
): Promise<void> {
  if (logoMediaId && (await getMedia(db, workspaceId, logoMediaId)).kind !== 'image')
    throw badInput('not_a_photo', 'A logo must be a picture, and that file is a video.');
}
