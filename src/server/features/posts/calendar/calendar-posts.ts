import { sql } from 'drizzle-orm';
import type { CalendarPost } from '../../../../contract/calendar.ts';
import { MAX_CALENDAR_POSTS } from '../../../../domain/calendar.ts';
import { postStatus, type DeliveryState, type Hold } from '../../../../domain/delivery.ts';
import type { Outlet } from '../../../../domain/networks/network.ts';
import { wallClocks } from '../../../../domain/wall-clock.ts';
import type { Db } from '../../../infra/db/database.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import type { Workspace } from '../../../infra/http/handlers.ts';
import { mediaAddress } from '../../media/media.ts';
import { deliveries, postMedia, posts } from '../tables.ts';

const EXCERPT_LENGTH = 90;

type Row = {
  id: string;
  text: string;
  at: number;
  mediaId: string | null;
  network: Outlet;
  channelId: string | null;
  state: DeliveryState;
  holds: Hold[] | null;
};

/** The posts from `from` up to, but without, `to`. One flat query, since a busy month has thousands. */
export async function postsBetween(db: Db, workspace: Workspace, from: Date, to: Date) {
  const { rows } = await db.execute<Row>(sql`
    select shown.*, network, channel_id as "channelId", state, nullif(holds, '{}') as holds
    from (
      select id, left(text, ${EXCERPT_LENGTH}) as text, date_part('epoch', scheduled_at) as at,
        (select media_id from ${postMedia} where post_id = posts.id order by position limit 1) as "mediaId"
      from ${posts}
      where workspace_id = ${workspace.id} and scheduled_at >= ${from} and scheduled_at < ${to}
      order by scheduled_at
      limit ${MAX_CALENDAR_POSTS + 1}
    ) shown, lateral (
      -- The offset keeps this a lookup by post, so its cost never grows with the table.
      select network, channel_id, state, holds from ${deliveries} where post_id = shown.id offset 0
    ) own`);
  // They come in order in practice, which makes this far cheaper than the database's sort.
  rows.sort((a, b) => a.at - b.at);

  const wallClockOf = wallClocks(workspace.timeZone, from, to);
  const byPost = [...groupBy(rows, ({ id }) => id).values()];
  const tiles: CalendarPost[] = [];
  for (const own of byPost.slice(0, MAX_CALENDAR_POSTS)) {
    const [first] = own;
    const status = postStatus(own.map(({ state, holds }) => ({ state, holds: holds ?? [] })));
    if (!first || status === 'cancelled') continue;
    const time = Math.round(first.at * 1000);
    tiles.push({
      id: first.id,
      text: first.text,
      scheduledTime: new Date(time).toISOString(),
      wallClock: wallClockOf(time),
      status,
      networks: [...new Set(own.map(({ network }) => network))].toSorted(),
      channelIds: own.map(({ channelId }) => channelId).filter((id) => id !== null),
      thumbnailUrl: first.mediaId && mediaAddress(workspace.id, first.mediaId, 'thumbnail'),
    });
  }
  return { posts: tiles, hasMore: byPost.length > MAX_CALENDAR_POSTS };
}
