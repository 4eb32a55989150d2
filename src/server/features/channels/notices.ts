import { and, inArray, ne } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { roleAllows } from '../../../domain/team/roles.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { EventReader } from '../events/read-events.ts';
import { notifyWorkspace, oncePerHour, type Member } from '../notifications/notify-workspace.ts';
import { channels } from './tables.ts';

const TO_EDITORS = {
  topic: 'publishing',
  link: '/manageplatforms',
  to: ({ role }: Member) => roleAllows(role, 'editor'),
} as const;

/** Tells those who manage accounts what a client connected through a link, or could not. */
export const connectLinkNotices: EventReader = {
  name: 'connect-link-notices',
  types: ['channel.connected', 'channel.no_room'],
  async read(services, workspaceId, events) {
    const ids = events.flatMap(({ type, data }) =>
      type === 'channel.connected' && data.byClient ? data.channelId : [],
    );
    const connected = await services.db
      .select()
      .from(channels)
      .where(and(inArray(channels.id, ids), ne(channels.status, 'disconnected')))
      .orderBy(channels.network, channels.createdAt);
    const names = connected.map(({ name, network }) => `${name} on ${NETWORK_NAMES[network].short}`);
    if (names.length > 0)
      await notifyWorkspace(services, workspaceId, {
        ...TO_EDITORS,
        title: `Your client has connected ${countOf(names.length, 'account')}`,
        body: `${new Intl.ListFormat('en-GB').format(names)}. If you did not expect this, disconnect and revoke the link in My Platforms.`,
      });

    for (const { type, data } of events)
      if (type === 'channel.no_room')
        await notifyWorkspace(services, workspaceId, {
          ...TO_EDITORS,
          once: oncePerHour(services, `no-room:${workspaceId}:${data.network}`),
          title: `Your client could not connect ${NETWORK_NAMES[data.network].short}`,
          body: 'The plan has no room for another platform. Disconnect one or upgrade, then ask them to open the link again.',
        });
  },
};
