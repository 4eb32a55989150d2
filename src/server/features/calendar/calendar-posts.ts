import { sql } from 'drizzle-orm';
import type { CalendarPost } from '../../../contract/calendar.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import { MAX_CALENDAR_POSTS } from '../../../domain/posts/calendar.ts';
import {
  DELIVERY_STATES,
  postStatus,
  type DeliveryState,
  type Hold,
} from '../../../domain/posts/delivery.ts';
import { isoTimes } from '../../../domain/time/durations.ts';
import { wallClocks } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { mediaAddress } from '../media/media.ts';
import { deliveries, posts } from '../posts/tables.ts';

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

// Naming every state lets the index of a workspace's deliveries serve a period.
const within = ({ workspaceId, from, to }: Period) =>
  sql`workspace_id = ${workspaceId} and state = any(${sql.param(DELIVERY_STATES)}::text[]) and scheduled_at >= ${from} and scheduled_at < ${to}`;

// The offset keeps this a lookup by post, so its cost never grows with the table.
const itsPost = sql`lateral (select cover_id, text, xmin as written_by from ${posts} where id = own.post_id offset 0) post`;

// `xmin` names the transaction that last wrote a row, so this differs after any change to the row.
const stampOfRow = (xmin: string) => sql.raw(`hashtextextended(${xmin}::text, 0)`);

/** Differs whenever `postsBetween` would, for a fraction of its cost. */
export async function stampOf(db: Db, period: Period): Promise<string> {
  const { rows } = await db.execute<{ stamp: string }>(sql`
    select concat(sum(${stampOfRow('own.xmin')}) + sum(${stampOfRow('written_by')})) as stamp
    from ${deliveries} own, ${itsPost} where ${within(period)}`);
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

/**
 * A line for each post and time, since what is left of a post can go out later than the rest, and in other words.
 * All are in one value: as rows, the driver takes four times as long to read them.
 */
async function readLines(db: Db, period: Period) {
  const delivery = sql`concat_ws(',', network, concat(channel_id), state, array_to_string(nullif(holds, '{}'), ','))`;
  const short = sql.raw(`varchar(${EXCERPT_LENGTH})`);
  const isSplit = sql`(select true from ${deliveries} other where other.post_id = own.post_id and other.scheduled_at <> own.scheduled_at limit 1)`;
  const words = sql`case when own_text is not null and ${isSplit} then own_text else text::${short} end`;
  const excerpt = sql`replace(replace(${words}, ${END_OF_FIELD}, ' '), ${END_OF_LINE}, ' ')`;
  const line = sql`concat_ws(${END_OF_FIELD}, post_id, date_part('epoch', scheduled_at), concat(cover_id), sent_as, ${excerpt})`;
  const { rows } = await db.execute<{ lines: string | null; stamp: string }>(sql`
    select string_agg(${line}, ${END_OF_LINE}) as lines, concat(sum(stamp) + sum(size * ${stampOfRow('written_by')}::numeric)) as stamp
    from (
      select post_id, scheduled_at, string_agg(${delivery}, ';') as sent_as, count(*) as size,
        case when count(own_text) = count(*) then min(own_text::${short}) end as own_text, sum(${stampOfRow('xmin')}) as stamp
      from ${deliveries} where ${within(period)}
      group by scheduled_at, post_id order by scheduled_at, post_id
      limit ${MAX_CALENDAR_POSTS + 1}
    ) own, ${itsPost}`);
  const { lines, stamp } = onlyRow(rows);
  return { lines: lines?.split(END_OF_LINE) ?? [], stamp };
}

function summarise(sentAs: string) {
  const own = sentAs.split(';').map((delivery) => delivery.split(',') as Delivery);
  return {
    status: postStatus(own.map(([, , state, ...holds]) => ({ state, holds }))),
    networks: [...new Set(own.map(([network]) => network))].toSorted(),
    channelIds: own.flatMap(([, channelId]) => channelId || []),
  };
}
