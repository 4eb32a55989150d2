import type { FactEffect, FactOutcome } from '../../../contract/facts.ts';
import { CONTACTS, type Facts } from '../../../domain/facts/stated.ts';
import type { Actor } from '../../features/access/actor.ts';
import { requireScope } from '../../features/access/authorize.ts';
import { brandOf, saveBrand } from '../../features/brand/brand.ts';
import { loadFacts, type WorkspaceFacts } from '../../features/posts/facts/load-facts.ts';
import { updateStaleHolds } from '../../features/posts/facts/update-stale-holds.ts';
import { changeProduct, withProducts } from '../../features/products/products.ts';
import { effectOf, followChange, planChange } from '../../features/rewording/follow-change.ts';
import type { ChangedFacts } from '../../features/rewording/tables.ts';
import { keepForUndo, restorePosts, takeChange } from '../../features/rewording/undo.ts';
import { wakeRunsInReview } from '../../features/runs/control.ts';
import type { Services } from '../../features/services.ts';
import { conflict } from '../../infra/errors.ts';

/** Changes products or the brand together with the posts that state them. Changes of one workspace take turns. */
export async function changeFacts(
  outer: Services,
  actor: Actor,
  change: (services: Services) => Promise<unknown>,
): Promise<FactOutcome> {
  requireScope(actor, 'publish', 'Changing the facts that posts state');
  const workspaceId = actor.workspace.id;
  return withProducts(outer, workspaceId, async (services) => {
    const before = await loadFacts(services.db, workspaceId);
    await change(services);
    const followed = await followChange(services, actor, before);
    const after = await loadFacts(services.db, workspaceId);
    const effect = effectOf(followed);
    const difference = { before: differing(before, after), after: differing(after, before) };
    // A deleted product cannot be brought back.
    const canUndo =
      effect.updated + effect.held > 0 &&
      before.products.every(({ id }) => after.products.some((product) => product.id === id));
    const changeId = canUndo
      ? await keepForUndo(services, workspaceId, difference, followed.revisions)
      : null;
    await wakeRunsInReview(services, workspaceId);
    return { ...effect, changeId };
  });
}

export async function previewChange(
  services: Services,
  { workspace }: Actor,
  change: (facts: WorkspaceFacts) => WorkspaceFacts,
): Promise<FactEffect> {
  const before = await loadFacts(services.db, workspace.id);
  return effectOf(await planChange(services, workspace, { before, after: change(before) }));
}

/** Puts the facts back. A post that has been edited since keeps its edit, and follows as it would any change. */
export async function undoChange(outer: Services, actor: Actor, id: string): Promise<void> {
  const workspaceId = actor.workspace.id;
  await withProducts(outer, workspaceId, async (services) => {
    const { db } = services;
    const { before, after, posts } = await takeChange(services, workspaceId, id);
    const now = await loadFacts(db, workspaceId);
    const since = differing({ ...after, contacts: { ...now.contacts, ...after.contacts } }, now);
    const isListed = after.products.every((one) => now.products.some((product) => product.id === one.id));
    if (!isListed || since.products.length + Object.keys(since.contacts).length > 0)
      throw conflict('cannot_undo', 'It has been changed again since, so that change cannot be undone.');

    for (const { id: productId, ...fields } of before.products)
      await changeProduct(services, workspaceId, productId, fields);
    if (Object.keys(before.contacts).length > 0)
      await saveBrand(services, workspaceId, { ...(await brandOf(db, workspaceId)), ...before.contacts });
    await restorePosts(services, actor, posts);
    await followChange(services, actor, now);
    // A find and replace changed no fact, but its words may have held a post.
    await updateStaleHolds(services, actor.workspace, undefined);
    await wakeRunsInReview(services, workspaceId);
  });
}

/** The facts of `one` that differ in `other`. */
function differing(one: Facts, other: Facts): ChangedFacts {
  const others = new Map(other.products.map((product) => [product.id, product]));
  const products = one.products.flatMap(({ id, name, price, soldOut }) => {
    const twin = others.get(id);
    const isSame = !twin || (twin.name === name && twin.price === price && twin.soldOut === soldOut);
    return isSame ? [] : { id, name, price, soldOut };
  });
  const contacts = CONTACTS.filter((contact) => one.contacts[contact] !== other.contacts[contact]);
  return {
    products,
    contacts: Object.fromEntries(contacts.map((contact) => [contact, one.contacts[contact]])),
  };
}
