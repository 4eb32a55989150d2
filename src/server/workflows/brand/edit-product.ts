import type { FactEffect, FactOutcome } from '../../../contract/facts.ts';
import type { Actor } from '../../features/access/actor.ts';
import {
  changeProduct,
  deleteProduct,
  getProducts,
  type ProductChanges,
} from '../../features/products/products.ts';
import type { Services } from '../../features/services.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { changeFacts, previewChange } from './change-facts.ts';

/** Changes a product, and with it the waiting posts that state its name, price or stock. */
export function editProduct(
  services: Services,
  actor: Actor,
  id: string,
  changes: ProductChanges,
): Promise<FactOutcome> {
  return changeFacts(services, actor, (inner) => changeProduct(inner, actor.workspace.id, id, changes));
}

export async function previewProductEdit(
  services: Services,
  actor: Actor,
  id: string,
  changes: ProductChanges,
): Promise<FactEffect> {
  const was = onlyRow(await getProducts(services.db, actor.workspace.id, [id]));
  const { name = was.name, price = was.price, soldOut = was.soldOut } = changes;
  return previewChange(services, actor, (facts) => ({
    ...facts,
    products: facts.products.map((one) => (one.id === was.id ? { ...one, name, price, soldOut } : one)),
  }));
}

/** Deletes a product, and holds the waiting posts that offer it. */
export function removeProduct(services: Services, actor: Actor, id: string): Promise<FactOutcome> {
  return changeFacts(services, actor, (inner) => deleteProduct(inner, actor.workspace.id, id));
}
