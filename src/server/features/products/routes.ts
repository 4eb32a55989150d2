import type { Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { addProduct } from './products.ts';
import { viewProduct, viewProducts } from './view-products.ts';

export const productHandlers = (services: Services) =>
  ({
    'GET /api/products': async ({ actor }) => ({
      products: await viewProducts(services.db, actor.workspace.id),
    }),

    async 'POST /api/products'({ actor: { workspace }, body }) {
      const { id } = await addProduct(services, workspace.id, body);
      return { product: await viewProduct(services.db, workspace.id, id) };
    },
  }) satisfies Partial<Handlers>;
