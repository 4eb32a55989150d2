import { sql } from 'drizzle-orm';
import type { CalendarPost } from '../../../../contract/calendar.ts';
import { MAX_CALENDAR_POSTS } from '../../../../domain/calendar.ts';
import { postStatus, type DeliveryState, type Hold } from '../../../../domain/delivery.ts';
import type { Outlet } from '../../../../domain/networks/network.ts';
import { isoTimes } from '../../../../domain/time.ts';
import { wallClocks } from '../../../../domain/wall-clock.ts';
import type { Db } from '../../../infra/db/database.ts';
import { onlyRow } from '../../../infra/db/rows.ts';
import { mediaAddress } from '../../media/media.ts';
import { deliveries, posts } from '../tables.ts';

const EXCERPT_LENGTH = 90;
// ASCII's own separators, so that a text keeps its line breaks: the Scheduler finds a post by its excerpt.
const [END_OF_LINE, END_OF_FIELD] = ['\u001E', '\u001F'];

type Line = [id: string, seconds: string, coverId: string, sentAs: string, text: string];
type Delivery = [network: Outlet, channelId: string, state: DeliveryState, ...holds: Hold[]];

/** From `from` up to, but without, `to`. */
export interface Period {
  workspaceId: string;
  timeZone: string;
  from: Date;
  to: Date;
}

const shownIn = ({ workspaceId, from, to }: Period) => sql`(
  select id, scheduled_at, cover_id, text, xmin as written_by from ${posts}
  where workspace_id = ${workspaceId} and scheduled_at >= ${from} and scheduled_at < ${to}
  order by scheduled_at
  limit ${MAX_CALENDAR_POSTS + 1}
) shown`;

// `xmin` names the transaction that last wrote a row, so this differs after any change to either row.
const deliveryStamp = sql`hashtextextended(concat(written_by, ' ', xmin), 0)`;

/** Differs whenever `postsBetween` would, for a fraction of its cost. */
export async function stampOf(db: Db, period: Period): Promise<string> {
  // The offset keeps this a lookup by post, so its cost never grows with the table.
  const { rows } = await db.execute<{ stamp: string }>(sql`
    select concat(sum(${deliveryStamp})) as stamp
    from ${shownIn(period)}, lateral (select xmin from ${deliveries} where post_id = shown.id offset 0) own`);
  return onlyRow(rows).stamp;
}

export async function postsBetween(db: Db, period: Period) {
  const { workspaceId, timeZone, from, to } = period;
  const { lines, stamp } = await readLines(db, period);
  // Thousands of posts share a few mixes of accounts and states, so each mix is worked out once.
  const mixes = new Map<string, ReturnType<typeof summarise>>();
  const [isoOf, wallClockOf] = [isoTimes(), wallClocks(timeZone, from, to)];
  const tiles: CalendarPost[] = [];
  for (const line of lines.slice(0, MAX_CALENDAR_POSTS)) {
    const [id, seconds, coverId, sentAs, text] = line.split(END_OF_FIELD) as Line;
    const mix = mixes.get(sentAs) ?? summarise(sentAs);
    mixes.set(sentAs, mix);
    if (mix.status === 'cancelled') continue;
    const time = Math.round(Number(seconds) * 1000);
    tiles.push({
      id,
      text,
      scheduledTime: isoOf(time),
      wallClock: wallClockOf(time),
      status: mix.status,
      networks: mix.networks,
      channelIds: mix.channelIds,
      thumbnailUrl: coverId ? mediaAddress(workspaceId, coverId, 'thumbnail') : null,
    });
  }
  return { posts: tiles, hasMore: lines.length > MAX_CALENDAR_POSTS, stamp };
}

/** A line for each post, all in one value: as rows, the driver takes four times as long to read them. */
async function readLines(db: Db, period: Period) {
  const delivery = sql`concat_ws(',', network, concat(channel_id), state, array_to_string(nullif(holds, '{}'), ','))`;
  const excerpt = sql`replace(replace(text::varchar(${sql.raw(String(EXCERPT_LENGTH))}), ${END_OF_FIELD}, ' '), ${END_OF_LINE}, ' ')`;
  const line = sql`concat_ws(${END_OF_FIELD}, id, date_part('epoch', scheduled_at), concat(cover_id), concat(sent_as), ${excerpt})`;
  const { rows } = await db.execute<{ lines: string | null; stamp: string }>(sql`
    select string_agg(${line}, ${END_OF_LINE}) as lines, concat(sum(stamp)) as stamp
    from ${shownIn(period)}, lateral (
      select string_agg(${delivery}, ';') as sent_as, sum(${deliveryStamp}) as stamp
      from ${deliveries} where post_id = shown.id
    ) own`);
  const { lines, stamp } = onlyRow(rows);
  return { lines: lines?.split(END_OF_LINE) ?? [], stamp };
}

function summarise(sentAs: string) {
  const own = sentAs ? sentAs.split(';').map((delivery) => delivery.split(',') as Delivery) : [];
  return {
    status: postStatus(own.map(([, , state, ...holds]) => ({ state, holds }))),
    networks: [...new Set(own.map(([network]) => network))].toSorted(),
    channelIds: own.flatMap(([, channelId]) => channelId || []),
  };
}
