import { and, eq, inArray, sql } from 'drizzle-orm';
import type { EventData } from '../../../contract/webhook-events.ts';
import type { WebhookEvent } from '../../../domain/automation/webhooks.ts';
import type { Db } from '../../infra/db/database.ts';
import { channels } from '../channels/tables.ts';
import { isDeliveryEvent, type Person, type WorkspaceEvent } from '../events/event-types.ts';
import { users } from '../identity/tables.ts';
import { isShareable } from '../inbox/items.ts';
import { inboxItems } from '../inbox/tables.ts';
import { mailLink } from '../mail/mail.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import { products } from '../products/tables.ts';
import type { Services } from '../services.ts';

const TEXT_LENGTH = 3000;

/** The recorded events that webhooks carry, with their public names. */
export const PUBLIC_NAMES: Partial<Record<WorkspaceEvent['type'], WebhookEvent>> = {
  'delivery.published': 'post.published',
  'delivery.failed': 'post.failed',
  'delivery.held': 'post.held',
  'delivery.unconfirmed': 'post.unconfirmed',
  'approval.asked': 'approval.asked',
  'approval.decided': 'approval.decided',
  'channel.needs_reconnect': 'channel.needs_reconnect',
  'inbox.received': 'inbox.received',
  'sale.recorded': 'sale.recorded',
  'sale.undone': 'sale.undone',
};

type Described =
  | EventData<Exclude<WebhookEvent, 'inbox.received'>>
  | Omit<EventData<'inbox.received'>, 'text' | 'author'>;

/**
 * Loads what a batch of events names, in the same few queries however many there are. The function that it
 * gives answers nothing for an event whose subject has since been erased, or may not be shared.
 */
export async function eventDescriber(services: Services, workspaceId: string, events: WorkspaceEvent[]) {
  const { db } = services;
  const named = (pick: (event: WorkspaceEvent) => string | null | false) =>
    events.flatMap((event) => pick(event) || []);
  const accounts = byId(await db.select().from(channels).where(eq(channels.workspaceId, workspaceId)));
  const sent = await load(
    named(({ data }) => 'deliveryId' in data && data.deliveryId),
    (ids) => loadDeliveries(db, ids),
  );
  const items = await load(
    named(({ data }) => 'itemId' in data && data.itemId),
    (ids) =>
      db
        .select()
        .from(inboxItems)
        .where(and(inArray(inboxItems.id, ids), isShareable)),
  );
  const people = await load(
    named(({ data }) => 'by' in data && data.by.userId),
    (ids) => db.select({ id: users.id, name: users.fullName }).from(users).where(inArray(users.id, ids)),
  );
  const sold = await load(
    named(({ data }) => 'productId' in data && data.productId),
    (ids) =>
      db.select({ id: products.id, name: products.name }).from(products).where(inArray(products.id, ids)),
  );

  const nameOf = ({ reviewer, userId }: Person) => reviewer ?? people.get(userId)?.name ?? null;
  function accountOf(id: string | null) {
    const found = accounts.get(id);
    return { channelId: found?.id ?? null, account: found?.name ?? null, sandbox: found?.sandbox ?? false };
  }

  return (event: WorkspaceEvent): Described | undefined => {
    if (isDeliveryEvent(event)) {
      const { postId, deliveryId, channelId, holds, problem } = event.data;
      const delivery = sent.get(deliveryId);
      if (!delivery) return undefined;
      const { network, text, scheduledAt, publishedAt } = delivery;
      // A simulated post's address is a path on this site.
      const url = delivery.url?.startsWith('/') ? mailLink(services, delivery.url) : delivery.url;
      const times = {
        scheduledTime: scheduledAt.toISOString(),
        publishedAt: publishedAt?.toISOString() ?? null,
      };
      return { postId, deliveryId, network, ...accountOf(channelId), text, ...times, url, holds, problem };
    }
    if (event.type === 'approval.asked') return { ...event.data, by: nameOf(event.data.by) };
    if (event.type === 'approval.decided') return { ...event.data, by: nameOf(event.data.by) };
    if (event.type === 'sale.recorded' || event.type === 'sale.undone')
      return {
        ...event.data,
        channelId: accountOf(event.data.channelId).channelId,
        product: sold.get(event.data.productId)?.name ?? null,
      };
    if (event.type === 'channel.needs_reconnect') {
      const { channelId, problem } = event.data;
      const network = accounts.get(channelId)?.network;
      return network && { network, ...accountOf(channelId), problem };
    }
    const item = event.type === 'inbox.received' ? items.get(event.data.itemId) : undefined;
    if (!item) return undefined;
    const { id, network, channelId, kind, postId, asks, writtenAt } = item;
    return {
      itemId: id,
      network,
      ...accountOf(channelId),
      kind,
      postId,
      asks,
      writtenAt: writtenAt.toISOString(),
    };
  };
}

function loadDeliveries(db: Db, ids: string[]) {
  const { id, network, url, scheduledAt, publishedAt } = deliveries;
  return db
    .select({
      id,
      network,
      url,
      scheduledAt,
      publishedAt,
      text: sql<string>`left(${deliveryText}, ${TEXT_LENGTH})`,
    })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(inArray(id, ids));
}

const byId = <Row extends { id: string }>(rows: Row[]) =>
  new Map<string | null, Row>(rows.map((row) => [row.id, row]));

const load = async <Row extends { id: string }>(ids: string[], query: (ids: string[]) => Promise<Row[]>) =>
  byId(ids.length === 0 ? [] : await query([...new Set(ids)]));
