import { sql, type SQL } from 'drizzle-orm';
import type { CalendarPost } from '../../../contract/calendar.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import { MAX_CALENDAR_POSTS } from '../../../domain/posts/calendar.ts';
import {
  DELIVERY_STATES,
  postStatus,
  type DeliveryState,
  type Hold,
} from '../../../domain/posts/delivery.ts';
import { isoTimes } from '../../../domain/time/iso-times.ts';
import { wallClocks } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { mediaAddress } from '../media/media.ts';
import { deliveries, posts } from '../posts/tables.ts';

const EXCERPT_LENGTH = 90;
const ID_LENGTH = 36;
// ASCII's own separators, so that a text keeps its line breaks: the Scheduler finds a post by its excerpt.
const [END_OF_LINE, END_OF_FIELD] = ['\u001E', '\u001F'];

type TimeLine = [id: string, seconds: string, sentAs: string, ownText?: string];
type Delivery = [network: Outlet, channelId: string, state: DeliveryState, ...holds: Hold[]];

/** From `from` up to, but without, `to`. */
export interface Period {
  workspaceId: string;
  timeZone: string;
  from: Date;
  to: Date;
}

const within = ({ workspaceId, from, to }: Period) =>
  sql`workspace_id = ${workspaceId} and scheduled_at >= ${from} and scheduled_at < ${to}`;

// Naming every state lets the index of a workspace's deliveries serve a period.
const deliveriesWithin = (period: Period) =>
  sql`${deliveries} where ${within(period)} and state = any(${sql.param(DELIVERY_STATES)}::text[])`;

// `xmin` names the transaction that last wrote a row, so this differs after any change to the rows.
const STAMP = sql.raw('sum(hashtextextended(xmin::text, 0))');

const excerpt = (text: SQL) =>
  sql`replace(replace(${text}::varchar(${sql.raw(String(EXCERPT_LENGTH))}), ${END_OF_FIELD}, ' '), ${END_OF_LINE}, ' ')`;
const POST_LINES = sql`string_agg(concat(id, cover_id, ${END_OF_FIELD}::text, ${excerpt(sql`text`)}), ${END_OF_LINE})`;

/** Differs whenever `postsBetween` would, for a fraction of its cost. */
export async function stampOf(db: Db, period: Period): Promise<string> {
  const { rows } = await db.execute<{ stamp: string }>(sql`
    select concat((select ${STAMP} from ${deliveriesWithin(period)}), ' ', (select ${STAMP} from ${posts} where ${within(period)})) as stamp`);
  return onlyRow(rows).stamp;
}

/** The stamp is null if a post's own time is outside the period, since `stampOf` would miss changes to it. */
export async function postsBetween(db: Db, period: Period) {
  const { workspaceId, timeZone, from, to } = period;
  const { times, byId, stamp } = await readLines(db, period);
  const shown = times.slice(0, MAX_CALENDAR_POSTS).map((line) => line.split(END_OF_FIELD) as TimeLine);
  const outside = shown.filter(([id]) => !byId.has(id)).map(([id]) => id);
  if (outside.length > 0) for (const [id, line] of await readPosts(db, outside)) byId.set(id, line);

  // Thousands of posts share a few mixes of accounts and states, so each mix is worked out once.
  const mixes = new Map<string, ReturnType<typeof summarise>>();
  const [isoOf, wallClockOf] = [isoTimes(), wallClocks(timeZone, from, to)];
  const tiles: CalendarPost[] = [];
  for (const [id, seconds, sentAs, ownText] of shown) {
    const mix = mixes.get(sentAs) ?? summarise(sentAs);
    mixes.set(sentAs, mix);
    const post = byId.get(id);
    if (!post || mix.status === 'cancelled') continue;
    const textAt = post.indexOf(END_OF_FIELD);
    const coverId = post.slice(ID_LENGTH, textAt);
    const time = Math.round(Number(seconds) * 1000);
    tiles.push({
      id,
      text: ownText ?? post.slice(textAt + 1),
      scheduledTime: isoOf(time),
      wallClock: wallClockOf(time),
      status: mix.status,
      networks: mix.networks,
      channelIds: mix.channelIds,
      thumbnailUrl: coverId ? mediaAddress(workspaceId, coverId, 'thumbnail') : null,
    });
  }
  return {
    posts: tiles,
    hasMore: times.length > MAX_CALENDAR_POSTS,
    stamp: outside.length > 0 ? null : stamp,
  };
}

/**
 * A line for each post and time, since what is left of a post can go out later than the rest, and in other words.
 * The period's posts are read beside them, which costs half as much as looking each one up.
 * Lines come joined in one value: as rows, the driver takes four times as long to read them.
 */
async function readLines(db: Db, period: Period) {
  const delivery = sql`concat_ws(',', network, concat(channel_id), state, array_to_string(nullif(holds, '{}'), ','))`;
  const isSplit = sql`(select true from ${deliveries} other where other.post_id = own.post_id and other.scheduled_at <> own.scheduled_at limit 1)`;
  const ownWords = sql`case when own_text is not null and ${isSplit} then ${excerpt(sql`own_text`)} end`;
  const line = sql`concat_ws(${END_OF_FIELD}, post_id, date_part('epoch', scheduled_at), sent_as, ${ownWords})`;
  const { rows } = await db.execute<{ times: string | null; posts: string | null; stamp: string }>(sql`
    select times.lines as times, posts.lines as posts, concat(times.stamp, ' ', posts.stamp) as stamp
    from (
      select string_agg(${line}, ${END_OF_LINE}) as lines, sum(stamp) as stamp from (
        select post_id, scheduled_at, string_agg(${delivery}, ';') as sent_as, ${STAMP} as stamp,
          case when count(own_text) = count(*) then min(own_text) end as own_text
        from ${deliveriesWithin(period)}
        group by scheduled_at, post_id order by scheduled_at, post_id limit ${MAX_CALENDAR_POSTS + 1}
      ) own
    ) times, (
      select ${POST_LINES} as lines, ${STAMP} as stamp from (
        select id, cover_id, text, xmin from ${posts} where ${within(period)}
        order by scheduled_at limit ${MAX_CALENDAR_POSTS}
      ) post
    ) posts`);
  const found = onlyRow(rows);
  return { times: found.times?.split(END_OF_LINE) ?? [], byId: linesById(found.posts), stamp: found.stamp };
}

async function readPosts(db: Db, ids: string[]) {
  const { rows } = await db.execute<{ lines: string | null }>(
    sql`select ${POST_LINES} as lines from ${posts} where id = any(${sql.param(ids)}::uuid[])`,
  );
  return linesById(onlyRow(rows).lines);
}

function linesById(lines: string | null): Map<string, string> {
  return new Map(lines?.split(END_OF_LINE).map((line) => [line.slice(0, ID_LENGTH), line]));
}

function summarise(sentAs: string) {
  const own = sentAs.split(';').map((delivery) => delivery.split(',') as Delivery);
  return {
    status: postStatus(own.map(([, , state, ...holds]) => ({ state, holds }))),
    networks: [...new Set(own.map(([network]) => network))].toSorted(),
    channelIds: own.flatMap(([, channelId]) => channelId || []),
  };
}
