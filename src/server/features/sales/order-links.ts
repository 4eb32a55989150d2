import { randomInt } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import type { Outlet } from '../../../domain/networks/network.ts';
import { REFERENCE_LETTERS } from '../../../domain/sales/references.ts';
import { isLive } from '../../infra/config.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { brandOf } from '../brand/brand.ts';
import { channels } from '../channels/tables.ts';
import { products } from '../products/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { plainAddress } from './destinations.ts';
import { shopOf } from './shops.ts';
import { orderLinks, type OrderLink } from './tables.ts';

const CODE_LETTERS = 'bcdfghjkmnpqrstvwxyz23456789';
const CODE_LENGTH = 8;
const MAX_DRAWS = 20;

interface Wanted {
  workspaceId: string;
  postId: string | null;
  channelId: string | null;
  network: Outlet;
  productId: string | null;
}

type NewLink = Omit<OrderLink, 'id' | 'workspaceId' | 'code' | 'reference' | 'subject' | 'createdAt'>;

/** The address of the link for this post, account and product. Undefined if the brand has neither WhatsApp nor an online shop. */
export async function orderLink(
  services: Services,
  { workspaceId, ...wanted }: Wanted,
): Promise<string | undefined> {
  const { db, config } = services;
  const { postId, channelId, network, productId } = wanted;
  const { whatsapp } = await brandOf(db, workspaceId);
  const { website } = await shopOf(db, workspaceId);
  if (!whatsapp && !website) return undefined;

  const [product] = productId
    ? await db
        .select({ id: products.id, name: products.name })
        .from(products)
        .where(and(eq(products.workspaceId, workspaceId), eq(products.id, productId)))
    : [];
  const link = onlyRow(
    await findOrMakeLinks(services, workspaceId, [
      {
        postId,
        channelId,
        network,
        productId: product?.id ?? null,
        productName: product?.name ?? null,
        onShopPage: false,
        sandbox: await isSandbox(services, channelId),
        opens: website ? 'website' : 'whatsapp',
      },
    ]),
  );
  return config.PUBLIC_URL
    ? `${config.PUBLIC_URL}/go/${link.code}`
    : plainAddress(link, { whatsapp, website });
}

/** A figure is the sandbox's if its account is, or, without an account, if the whole site is. */
export async function isSandbox({ db, config }: Services, channelId: string | null): Promise<boolean> {
  const [channel] = channelId
    ? await db.select({ sandbox: channels.sandbox }).from(channels).where(eq(channels.id, channelId))
    : [];
  return channel?.sandbox ?? !isLive(config);
}

/** In the order given. */
export async function findOrMakeLinks(
  services: Services,
  workspaceId: string,
  wanted: NewLink[],
): Promise<OrderLink[]> {
  const rows = wanted.map((link) => ({ ...link, workspaceId, subject: subjectOf(link) }));
  const subjects = rows.map(({ subject }) => subject);
  // A new row is skipped if its random code or reference is taken, and is then drawn again.
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const found = await services.db
      .select()
      .from(orderLinks)
      .where(and(eq(orderLinks.workspaceId, workspaceId), inArray(orderLinks.subject, subjects)));
    const missing = rows.filter(({ subject }) => !found.some((link) => link.subject === subject));
    if (missing.length === 0)
      return subjects.flatMap((subject) => found.filter((link) => link.subject === subject));
    await withWorkspaceLock(services, workspaceId, ({ db, clock }) =>
      db
        .insert(orderLinks)
        .values(
          missing.map((row) => ({ ...row, code: newCode(), reference: newReference(), createdAt: clock() })),
        )
        .onConflictDoNothing(),
    );
  }
  throw new Error('No free reference was found for an order link.');
}

const subjectOf = ({ opens, onShopPage, sandbox, postId, channelId, network, productId }: NewLink) =>
  [opens, onShopPage, sandbox, postId, channelId, network, productId].join();

const newCode = () => drawFrom(CODE_LETTERS, CODE_LENGTH);

const newReference = () => `${drawFrom(REFERENCE_LETTERS, 2)}${randomInt(100, 1000)}`;

const drawFrom = (letters: string, length: number) =>
  Array.from({ length }, () => letters.charAt(randomInt(letters.length))).join('');
