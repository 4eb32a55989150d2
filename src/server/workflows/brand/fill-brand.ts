import { ownContactsIn, type SomeContacts } from '../../../domain/brand/own-contacts.ts';
import { CONTACTS, type Contact } from '../../../domain/facts/stated.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Actor } from '../../features/access/actor.ts';
import { brandOf, saveBrand, usedContactsOf } from '../../features/brand/brand.ts';
import { getRun, topicsOf } from '../../features/runs/rows.ts';
import type { Services } from '../../features/services.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';
import { conflict } from '../../infra/errors.ts';
import { previewChange } from './change-facts.ts';

/** Copies the business's own contacts from a run's brief into fields that were always empty. Gives what it filled. */
export function fillBrand(outer: Services, actor: Actor, runId: string): Promise<SomeContacts> {
  const workspaceId = actor.workspace.id;
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db } = services;
    const run = await getRun(db, workspaceId, runId);
    const topics = (await topicsOf(db, run)).map(({ facts }) => facts);
    const found = ownContactsIn(run.brief.instruction, topics);
    const [brand, used] = [await brandOf(db, workspaceId), await usedContactsOf(db, workspaceId)];
    const isFree = (contact: Contact) => brand[contact] === '' && !used.includes(contact);
    // A paybill and its account go together, and a till would take their place in posts.
    const hasNoPayment = (['till', 'paybill', 'paybillAccount'] as const).every(isFree);
    const mayFill = (contact: Contact) =>
      contact === 'whatsapp' || contact === 'place' ? isFree(contact) : hasNoPayment;
    const filled = Object.fromEntries(
      CONTACTS.flatMap((contact) => (found[contact] && mayFill(contact) ? [[contact, found[contact]]] : [])),
    );

    if (Object.keys(filled).length === 0 || (await postsTouchedBy(services, actor, filled)) > 0) return {};
    await saveBrand(services, workspaceId, { ...brand, ...filled });
    return filled;
  });
}

/** Empties the fields that still hold these values. Like filling them, it never changes or holds a post. */
export function undoFill(outer: Services, actor: Actor, filled: SomeContacts): Promise<void> {
  const workspaceId = actor.workspace.id;
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const brand = await brandOf(services.db, workspaceId);
    const unchanged = CONTACTS.filter((contact) => brand[contact] === filled[contact]);
    const emptied = Object.fromEntries(unchanged.map((contact) => [contact, '']));
    const touched = await postsTouchedBy(services, actor, emptied);
    if (touched > 0)
      throw conflict(
        'cannot_undo',
        `These details are now in ${countOf(touched, 'waiting post')}. Change them in Brand, which shows what that does.`,
      );
    await saveBrand(services, workspaceId, { ...brand, ...emptied });
  });
}

async function postsTouchedBy(services: Services, actor: Actor, contacts: Record<string, string>) {
  const { updated, held } = await previewChange(services, actor, (facts) => ({
    ...facts,
    contacts: { ...facts.contacts, ...contacts },
  }));
  return updated + held;
}
