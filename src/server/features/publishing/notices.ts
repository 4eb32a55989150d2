import { and, eq } from 'drizzle-orm';
import { isBilled, NETWORK_NAMES, type Outlet } from '../../../domain/networks/network.ts';
import { HOLD_REASONS, type DeliveryState, type Hold } from '../../../domain/posts/delivery.ts';
import { sharePath } from '../../../domain/site/pages.ts';
import { budgetOf, whyNoRoom } from '../billing/budget.ts';
import { channels } from '../channels/tables.ts';
import { isDeliveryEvent, type DeliveryEvent, type WorkspaceEvent } from '../events/event-types.ts';
import type { EventReader } from '../events/read-events.ts';
import { notifyWorkspace, oncePerHour, type Notice } from '../notifications/notify-workspace.ts';
import { namePost } from '../posts/notify-of-posts.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';

const NEEDS_ATTENTION = { topic: 'publishing', link: '/post-scheduler?show=attention' } as const;

/** What a notice needs to name a delivery. */
interface Subject {
  text: string;
  network: Outlet;
  channelName: string;
  state: DeliveryState;
  holds: Hold[];
}

/** Tells a workspace of posts that failed, are unconfirmed, are held or are ready to share, and of dead accounts. */
export const publishingNotices: EventReader = {
  name: 'publishing-notices',
  types: [
    'delivery.failed',
    'delivery.unconfirmed',
    'delivery.held',
    'delivery.reminded',
    'channel.needs_reconnect',
  ],
  async read(services, workspaceId, events) {
    const told = new Set<string>();
    for (const event of events)
      for (const notice of await noticesOf(services, workspaceId, event)) {
        if (notice.once && told.has(notice.once)) continue;
        if (notice.once) told.add(notice.once);
        await notifyWorkspace(services, workspaceId, notice);
      }
  },
};

/** An event can be read long after it happened, so nothing is said about what has since been put right. */
async function noticesOf(services: Services, workspaceId: string, event: WorkspaceEvent): Promise<Notice[]> {
  if (event.type === 'channel.needs_reconnect') {
    const found = await services.db
      .select()
      .from(channels)
      .where(and(eq(channels.id, event.data.channelId), eq(channels.status, 'reconnect')));
    return found.map(({ name, network }) => ({
      topic: 'publishing',
      title: `Reconnect ${name} on ${NETWORK_NAMES[network].short}`,
      body: `${event.data.problem} Its posts are held, and resume when you connect it again in My Platforms.`,
      link: '/manageplatforms',
    }));
  }
  if (!isDeliveryEvent(event)) return [];
  const { cause, deliveryId } = event.data;
  if (cause === 'overdue') return [latePosts(services, workspaceId)];
  if (cause === 'missed-while-stale') return [missedPosts(services, workspaceId)];
  if (cause !== 'attempt' && cause !== 'deadline') return [];
  const [subject] = await services.db
    .select({
      text: deliveryText,
      network: deliveries.network,
      channelName: channels.name,
      state: deliveries.state,
      holds: deliveries.holds,
    })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .where(eq(deliveries.id, deliveryId));
  if (!subject) return [];
  if (event.type === 'delivery.held')
    return subject.state === 'scheduled' ? noticesOfHolds(services, workspaceId, event, subject) : [];
  return event.type === `delivery.${subject.state}` ? [noticeOfEnd(event, subject)] : [];
}

function noticeOfEnd({ type, data }: DeliveryEvent, { text, network, channelName }: Subject): Notice {
  const name = NETWORK_NAMES[network].short;
  const what = `${namePost(text)} for ${channelName}: ${data.problem}`;
  if (type === 'delivery.reminded')
    return {
      topic: 'reminder',
      title: 'Time to share your WhatsApp Status',
      body: `${namePost(text)} is ready. Open it on your phone and press Share.`,
      link: sharePath(data.postId),
    };
  if (type === 'delivery.unconfirmed')
    return {
      ...NEEDS_ATTENTION,
      title: `Did your post reach ${name}?`,
      body: `${what} Look at the account, then choose "It is there" or "Send again" in the Scheduler.`,
    };
  return {
    ...NEEDS_ATTENTION,
    title: `A post to ${name} failed`,
    body: data.cause === 'deadline' ? what : `${what} Mend it in the Scheduler if need be, then press Retry.`,
  };
}

async function noticesOfHolds(
  services: Services,
  workspaceId: string,
  { data }: DeliveryEvent,
  { text, network, holds }: Subject,
): Promise<Notice[]> {
  const isHeldFor = (hold: Hold) => data.holds.includes(hold) && holds.includes(hold);
  if (isHeldFor('cost') && isBilled(network)) {
    const name = NETWORK_NAMES[network].short;
    const budget = await budgetOf(services, workspaceId, network);
    const why = budget.room > 0 ? HOLD_REASONS.cost : whyNoRoom(services, network, budget);
    const once = oncePerHour(services, `cost:${workspaceId}`);
    return [
      {
        ...NEEDS_ATTENTION,
        once,
        title: `A post to ${name} is held`,
        body: `${name} charges us for every post. ${why}`,
      },
    ];
  }
  const stale = {
    ...NEEDS_ATTENTION,
    once: oncePerHour(services, `stale:${data.postId}`),
    title: 'A post is held as out of date',
    body: `${namePost(text)} was not sent. ${data.problem} In the Scheduler, mend it or send it anyway.`,
  };
  return [
    ...(isHeldFor('stale') ? [stale] : []),
    ...(isHeldFor('late') ? [latePosts(services, workspaceId)] : []),
  ];
}

const latePosts = (services: Services, workspaceId: string): Notice => ({
  ...NEEDS_ATTENTION,
  once: oncePerHour(services, `late:${workspaceId}`),
  title: 'Late posts are waiting for you',
  body: `Posts that could not go out within ${services.config.LATE_HOLD_HOURS} hours of their time are held, in case they are out of date. In the Scheduler, post them now, give them a new time or cancel them.`,
});

const missedPosts = (services: Services, workspaceId: string): Notice => ({
  ...NEEDS_ATTENTION,
  once: oncePerHour(services, `missed:${workspaceId}`),
  title: 'Some posts missed their time',
  body: 'They are true again, but their time passed while they were held. In the Scheduler, post them now, give them a new time or cancel them.',
});
