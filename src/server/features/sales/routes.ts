import { formatShillings } from '../../../domain/billing/money.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { listSales, viewSale, viewSalesOfPost } from './list-sales.ts';
import { publicHandlers } from './public-routes.ts';
import { recordSale, undoSale } from './record-sale.ts';
import { changeShop, viewShop } from './shops.ts';
import { previewSale } from './trace-sale.ts';

export const salesHandlers = (services: Services) =>
  ({
    ...publicHandlers(services),

    'POST /api/sales/preview': ({ actor, body }) => previewSale(services, actor.workspace.id, body),

    async 'POST /api/sales'({ actor, body }) {
      const sale = await viewSale(services.db, await recordSale(services, actor, body));
      return { ...done(`Sale of ${formatShillings(sale.amount)} recorded.`), sale };
    },

    async 'DELETE /api/sales/:id'({ actor, params }) {
      await undoSale(services, actor, params.id);
      return done('The sale was undone.');
    },

    'GET /api/sales': ({ actor, query }) => listSales(services, actor.workspace, query),

    'GET /api/posts/:id/sales': ({ actor, params }) =>
      viewSalesOfPost(services.db, actor.workspace.id, params.id),

    'GET /api/shop': ({ actor }) => viewShop(services, actor.workspace.id),

    async 'PUT /api/shop'({ actor, body }) {
      await changeShop(services, actor, body);
      const published = body.published
        ? 'Your shop page is published.'
        : 'Your shop page is no longer public.';
      const message = body.published === undefined ? 'Saved.' : published;
      return { ...done(message), shop: await viewShop(services, actor.workspace.id) };
    },
  }) satisfies Partial<Handlers>;
