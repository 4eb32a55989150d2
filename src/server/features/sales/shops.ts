import { eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { ShopView } from '../../../contract/shop.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput, conflict, isUniqueViolation } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { brandOf } from '../brand/brand.ts';
import { requireConfirmed } from '../identity/email-state.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { shops } from './tables.ts';

// A page at one of these could pass for the site's own.
const RESERVED = /^(?:chapisha(?:-.*)?|admin|billing|help|login|official|support)$/;

export async function shopOf(db: Db, workspaceId: string): Promise<typeof shops.$inferSelect> {
  const [shop] = await db.select().from(shops).where(eq(shops.workspaceId, workspaceId));
  return shop ?? { workspaceId, address: null, published: false, website: '', takenDown: false };
}

export async function viewShop({ db, config, ownOrigin }: Services, workspaceId: string): Promise<ShopView> {
  const { address, published, website, takenDown } = await shopOf(db, workspaceId);
  const { name, language, whatsapp } = await brandOf(db, workspaceId);
  return {
    address,
    published,
    takenDown,
    url: address && `${config.PUBLIC_URL ?? ownOrigin()}/shop/${address}`,
    website,
    name,
    language,
    opens: website ? 'website' : whatsapp ? 'whatsapp' : null,
    countsTaps: config.PUBLIC_URL !== undefined,
  };
}

/** Leaves alone what `changes` does not name. */
export function changeShop(
  services: Services,
  { workspace, userId }: UserActor,
  changes: Received<'PUT /api/shop', 'body'>,
): Promise<void> {
  return withWorkspaceLock(services, workspace.id, async (locked) => {
    const { db, config } = locked;
    const before = await shopOf(db, workspace.id);
    const { address = before.address, published = before.published } = changes;
    const website =
      changes.website === undefined ? before.website : readWebsite(changes.website, config.PUBLIC_URL);
    if (changes.published || (website && website !== before.website)) {
      if (before.takenDown)
        throw conflict('taken_down', "The site's operator took this shop down. Ask support for the reason.");
      await requireConfirmed(locked, userId, 'publish a shop page or link to a website');
    }
    const taken = conflict('address_taken', `The address "${address}" is taken. Try adding your town to it.`);
    if (RESERVED.test(address ?? '')) throw taken;
    if (changes.published) {
      const { name, whatsapp } = await brandOf(db, workspace.id);
      if (!address) throw badInput('no_address', 'Choose an address for the page first.');
      if (!name) throw conflict('no_name', "Add your business's name to the brand profile first.");
      if (!whatsapp && !website)
        throw conflict(
          'no_contact',
          'Add your WhatsApp number to the brand profile first, so that people can order.',
        );
    }
    const row = { address, published, website };
    await db
      .insert(shops)
      .values({ workspaceId: workspace.id, ...row })
      .onConflictDoUpdate({ target: shops.workspaceId, set: row })
      .catch((error: unknown) => {
        throw isUniqueViolation(error) ? taken : error;
      });
  });
}

/** Its website goes too, since order links would still lead there from this site's address. */
export async function setTakenDown(db: Db, workspaceId: string, takenDown: boolean): Promise<void> {
  await db
    .update(shops)
    .set({ takenDown, ...(takenDown && { published: false, website: '' }) })
    .where(eq(shops.workspaceId, workspaceId));
}

/** People leave out "https://". */
function readWebsite(typed: string, publicUrl: string | undefined): string {
  if (!typed) return '';
  const url = URL.parse(/^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
  const isWebsite = url && /^https?:$/.test(url.protocol) && /\.[a-z][a-z\d-]+$/.test(url.hostname);
  if (!isWebsite || url.username || url.password || /\s/.test(typed))
    throw badInput('bad_website', 'The address of your online shop must look like https://example.co.ke.');
  if (url.host === URL.parse(publicUrl ?? '')?.host && url.pathname.startsWith('/go/'))
    throw badInput('bad_website', 'That is an order link. Give the address of the shop itself.');
  return url.href;
}
