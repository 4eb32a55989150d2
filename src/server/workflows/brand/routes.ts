import { countOf } from '../../../domain/text/words.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import { viewProduct } from '../../features/products/view-products.ts';
import type { Services } from '../../features/services.ts';
import { changeBrand, previewContacts } from './change-brand.ts';
import { undoChange } from './change-facts.ts';
import { editProduct, previewProductEdit, removeProduct } from './edit-product.ts';
import { fillBrand, undoFill } from './fill-brand.ts';
import { sampleBrand } from './sample.ts';
import { viewBrand } from './view-brand.ts';

export const brandHandlers = (services: Services) =>
  ({
    'GET /api/brand': ({ actor }) => viewBrand(services, actor.workspace.id),

    async 'PUT /api/brand'({ actor, body }) {
      const outcome = await changeBrand(services, actor, body);
      return { ...(await viewBrand(services, actor.workspace.id)), ...outcome };
    },

    'POST /api/runs/:id/fill-brand': async ({ actor, params }) => ({
      filled: await fillBrand(services, actor, params.id),
    }),

    async 'POST /api/brand/undo-fill'({ actor, body }) {
      await undoFill(services, actor, body.filled);
      return done('Those details were taken out of your Brand.');
    },

    'POST /api/brand/preview': ({ actor, body }) => previewContacts(services, actor, body),

    async 'PUT /api/products/:id'({ actor, params, body }) {
      const outcome = await editProduct(services, actor, params.id, body);
      return { product: await viewProduct(services.db, actor.workspace.id, params.id), ...outcome };
    },

    'POST /api/products/:id/preview': ({ actor, params, body }) =>
      previewProductEdit(services, actor, params.id, body),

    async 'DELETE /api/products/:id'({ actor, params }) {
      const { held } = await removeProduct(services, actor, params.id);
      return {
        ...done(`Product deleted.${held > 0 ? ` ${countOf(held, 'waiting post')} held.` : ''}`),
        held,
      };
    },

    async 'POST /api/changes/:id/undo'({ actor, params }) {
      await undoChange(services, actor, params.id);
      return done('The change was undone.');
    },

    'POST /api/brand/sample': async ({ actor, body }) => ({
      sample: await sampleBrand(services, actor, body),
    }),
  }) satisfies Partial<Handlers>;
