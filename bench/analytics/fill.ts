import { sql } from 'drizzle-orm';
import { fillDatabase } from '../support/fill-database.ts';
import type { Site } from '../support/site.ts';

export const POSTS = 100_000;
const INBOX_ITEMS = 100_000;
const PRODUCTS = 50;
const AHEAD = 1000;
const MINUTES_APART = 43;

/**
 * Gives the site's one workspace about 1,000 posts a month, the last 1,000 still to come, with the
 * figures that the collector would have left, and three months of buyers. The server must be stopped.
 */
export const fill = (site: Site, mediaId: string) => fillDatabase(site, statements(mediaId));

const statements = (mediaId: string) => [
  sql.raw(`
    create temporary table wanted on commit drop as
    select n, gen_random_uuid() as post_id, gen_random_uuid() as delivery_id, workspace_id, network, id as channel_id,
      now() - (n - ${AHEAD} - 0.5) * interval '${MINUTES_APART} minutes' as at,
      (case when n <= ${AHEAD} then 'scheduled' when n % 101 = 0 then 'failed' else 'published' end) as state,
      (array['promotional', 'informational', 'event'])[1 + n / 3 % 3] as type,
      (array['text', 'image', 'carousel', 'video'])[1 + n % 4] as format,
      (array['offer', 'tip', 'question', 'story', 'behind'])[1 + n % 11] as angle,
      case when n % 11 < 2 then md5((n / 500)::text)::uuid end as campaign_id,
      md5('product ' || n % ${PRODUCTS})::uuid as product_id,
      floor(200 * random() * random())::int as likes
    from generate_series(${POSTS}, 1, -1) n
    join (select *, row_number() over () - 1 as turn, count(*) over () as accounts from channels) c on turn = n % accounts
    order by n desc`),
  sql`insert into posts (id, workspace_id, text, type, angle, campaign_id, generated_post_id, scheduled_at, created_at, cover_id)
    select post_id, workspace_id, repeat('Fresh honey, jar ' || n || '. ', 10), type, angle, campaign_id,
      case when angle is not null then post_id end, at, at, case when format <> 'text' then ${mediaId}::uuid end
    from wanted`,
  sql`insert into post_media (post_id, position, media_id) select post_id, 0, ${mediaId} from wanted where format <> 'text'`,
  sql`insert into deliveries (id, workspace_id, post_id, network, channel_id, sandbox, state, scheduled_at, published_at)
    select delivery_id, workspace_id, post_id, network, channel_id, true, state, at, case when state = 'published' then at end
    from wanted`,
  sql`insert into post_figures (delivery_id, workspace_id, channel_id, sandbox, published_at, post_id, type, format, angle,
      campaign_id, generated, product_ids, likes, comments, shares, views, counted, derivable, read_at)
    select delivery_id, workspace_id, channel_id, true, at, post_id, type, format, angle, campaign_id, angle is not null,
      array[product_id], likes, likes / 9, likes / 7, 50 + likes * 23,
      jsonb_build_object('likes', likes, 'comments', likes / 9, 'shares', likes / 7, 'views', 50 + likes * 23),
      true, least(now(), at + interval '30 days')
    from wanted where state = 'published'`,
  sql`insert into daily_gains (workspace_id, channel_id, sandbox, day, likes, comments, shares, views)
    select workspace_id, channel_id, true, published_at::date, sum(likes), sum(comments), sum(shares), sum(views)
    from post_figures group by 1, 2, 4`,
  sql`insert into follower_counts (workspace_id, channel_id, sandbox, day, followers, read_at)
    select workspace_id, channel_id, true, day, 1000 + rank() over (partition by channel_id order by day), day from daily_gains`,
  ...BUYERS.map((statement) => sql.raw(statement)),
];

// The latest 3,000 posts share the inbox's items, of which every second is a question, and have taps and sales.
const SELLING = `wanted where state = 'published' and n <= ${AHEAD + 3000}`;
const BUYERS = [
  `insert into products (id, workspace_id, name, created_at)
    select distinct product_id, workspace_id, 'Jar ' || n % ${PRODUCTS}, now() from wanted`,
  `insert into inbox_items (id, workspace_id, channel_id, network, sandbox, kind, post_id, delivery_id, asks, state,
      written_at, answered_at, remote_id, thread_id, text, refuses, text_at, flags_at)
    select gen_random_uuid(), workspace_id, channel_id, network, true, 'comment', post_id, delivery_id,
      (case when visitor % 2 = 0 then '{price}' else '{}' end)::text[], case when visitor % 5 > 0 then 'answered' else 'open' end,
      at, case when visitor % 5 > 0 then at + random() * interval '5 hours' end, visitor, visitor, 'Bei ya hii ni ngapi?', '{}', at, at
    from generate_series(1, 34) visitor, ${SELLING} order by at desc limit ${INBOX_ITEMS}`,
  `insert into order_links (id, workspace_id, code, reference, subject, opens, post_id, channel_id, network, product_id, sandbox, created_at)
    select delivery_id, workspace_id, n, n, n, 'whatsapp', post_id, channel_id, network, product_id, true, at from ${SELLING}`,
  `insert into link_taps (link_id, workspace_id, day, taps)
    select delivery_id, workspace_id, at::date + later, 1 + n % 9 from generate_series(0, 2) later, ${SELLING}`,
  `insert into sales (id, workspace_id, post_id, channel_id, network, product_id, sandbox, quantity, amount, day, created_at)
    select gen_random_uuid(), workspace_id, post_id, channel_id, network, product_id, true, 1, 500 + n % 40 * 50, at::date, at
    from ${SELLING}`,
];
