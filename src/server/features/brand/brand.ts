import { and, eq } from 'drizzle-orm';
import { BLANK_BRAND, type Brand } from '../../../domain/brand/brand.ts';
import { CONTACTS, type Contact } from '../../../domain/facts/stated.ts';
import type { Db } from '../../infra/db/database.ts';
import { media } from '../media/tables.ts';
import type { Services } from '../services.ts';
import { brandProfiles } from './tables.ts';

/** The workspace's profile; blank if it has none. A logo that has since been deleted reads as none. */
export async function brandOf(db: Db, workspaceId: string): Promise<Brand> {
  const [row] = await db.select().from(brandProfiles).where(eq(brandProfiles.workspaceId, workspaceId));
  const brand = { ...BLANK_BRAND, ...row?.profile };
  if (!brand.logoMediaId) return brand;
  const logos = await db.$count(
    media,
    and(eq(media.workspaceId, workspaceId), eq(media.id, brand.logoMediaId)),
  );
  return logos > 0 ? brand : { ...brand, logoMediaId: null };
}

export async function saveBrand({ db, clock }: Services, workspaceId: string, profile: Brand): Promise<void> {
  const [before, used] = [await brandOf(db, workspaceId), await usedContactsOf(db, workspaceId)];
  const usedContacts = CONTACTS.filter(
    (contact) => used.includes(contact) || before[contact] || profile[contact],
  );
  const row = { profile, usedContacts, updatedAt: clock() };
  await db
    .insert(brandProfiles)
    .values({ workspaceId, ...row })
    .onConflictDoUpdate({ target: brandProfiles.workspaceId, set: row });
}

export async function usedContactsOf(db: Db, workspaceId: string): Promise<Contact[]> {
  const [row] = await db.select().from(brandProfiles).where(eq(brandProfiles.workspaceId, workspaceId));
  return row?.usedContacts ?? [];
}
