import type { Brand } from '../../../domain/brand/brand.ts';
import { countOf } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { textModelOf } from '../../features/ai/text-model.ts';
import { brandOf, saveBrand } from '../../features/brand/brand.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import { getMedia, toMediaItem } from '../../features/media/media.ts';
import { matchProducts } from '../../features/products/match-products.ts';
import { changeProduct, deleteProduct, getProducts, listProducts } from '../../features/products/products.ts';
import { withPhotos } from '../../features/products/routes.ts';
import type { Services } from '../../features/services.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { changeFacts, previewChange, undoChange } from './change-facts.ts';
import { sampleOf } from './sample.ts';

const SAMPLES: RateLimit = { name: 'brand-sample', what: 'samples', max: 300, windowMs: 10 * MINUTE };

export const brandHandlers = (services: Services) =>
  ({
    'GET /api/brand': ({ actor }) => viewBrand(services, actor.workspace.id),

    async 'PUT /api/brand'({ actor, body: { products, ...profile } }) {
      const { workspace } = actor;
      await checkLogo(services, workspace.id, profile);
      const outcome = await changeFacts(services, actor, async (inner) => {
        if (products) await matchProducts(inner, workspace.id, products);
        await saveBrand(inner, workspace.id, profile);
      });
      return { ...(await viewBrand(services, workspace.id)), ...outcome };
    },

    'POST /api/brand/preview': ({ actor, body }) =>
      previewChange(services, actor, (facts) => ({ ...facts, contacts: body })),

    async 'PUT /api/products/:id'({ actor, params, body }) {
      const { db } = services;
      const { id } = actor.workspace;
      const outcome = await changeFacts(services, actor, (inner) =>
        changeProduct(inner, id, params.id, body),
      );
      return {
        product: onlyRow(await withPhotos(db, id, await getProducts(db, id, [params.id]))),
        ...outcome,
      };
    },

    async 'POST /api/products/:id/preview'({ actor, params, body }) {
      const was = onlyRow(await getProducts(services.db, actor.workspace.id, [params.id]));
      const { name = was.name, price = was.price, soldOut = was.soldOut } = body;
      return previewChange(services, actor, (facts) => ({
        ...facts,
        products: facts.products.map((one) => (one.id === was.id ? { ...one, name, price, soldOut } : one)),
      }));
    },

    async 'DELETE /api/products/:id'({ actor, params }) {
      const { held } = await changeFacts(services, actor, (inner) =>
        deleteProduct(inner, actor.workspace.id, params.id),
      );
      return {
        ...done(`Product deleted.${held > 0 ? ` ${countOf(held, 'waiting post')} held.` : ''}`),
        held,
      };
    },

    async 'POST /api/changes/:id/undo'({ actor, params }) {
      await undoChange(services, actor, params.id);
      return done('The change was undone.');
    },

    async 'POST /api/brand/sample'({ actor: { userId, workspace }, body: { turn, ...brand } }) {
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
