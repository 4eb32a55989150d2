import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { dismissAll, toast } from '../../ui/toast.ts';

export const refreshSales = () => refresh('GET /api/sales', 'GET /api/posts/:id/sales');

export async function undoSale(id: string): Promise<void> {
  dismissAll();
  await api('DELETE /api/sales/:id', { params: { id } }).then(
    ({ message }) => toast('good', message),
    (error: unknown) => toast('bad', 'The sale was not undone.', causeOf(error)),
  );
  await refreshSales();
}
