// How fast an inbox of 100,000 items is listed, and how soon a webhook's comment is in it.
import { sql } from 'drizzle-orm';
import { SECOND } from '../src/domain/time/durations.ts';
import { commentWebhook, sendWebhook } from '../tests/support/inbox.ts';
import { median, type Report } from './support/figure.ts';
import { fillDatabase } from './support/fill-database.ts';
import { DATABASES, withSite, type Site } from './support/site.ts';
import { timePath } from './support/time-path.ts';

const ITEMS = 100_000;
const POSTS = 500;
const PAGE_TARGET = 50;
const WEBHOOK_TARGET = 2 * SECOND;
const WARM_UP = 20;
const SAMPLES = 100;
const AT_ONCE = 20;

export async function run(report: Report) {
  for (const database of DATABASES)
    await withSite(database, async (site) => {
      const serve = () => site.start(['serve'], { settings: { BILLING: 'on' } });
      const [first] = await Promise.all([serve(), site.start(['sandbox'])]);
      const user = await site.newUser();
      await user.connect('Facebook');
      await first.stop();
      const pageId = await fill(site);
      await serve();

      const named: Report = (figure) => report({ ...figure, name: `${database}: ${figure.name}` });
      await timePages(user, named);
      await timeWebhooks(site, user, pageId, named);
    });
}

async function timePages(user, report: Report) {
  const { items, open } = await user.call('GET /api/inbox');
  if (items.length !== 30 || open !== 1000 || !items.some(({ post }) => post?.id))
    throw new Error('The product does not see the items that were inserted.');

  const cases = [
    { name: 'the first page', path: '/api/inbox', atMost: PAGE_TARGET },
    { name: 'the first page of answered messages', path: '/api/inbox?state=answered&kind=message' },
    { name: 'a filter that matches nothing', path: '/api/inbox?network=youtube' },
    { name: "the menu's counts", path: '/api/needs-you/counts' },
  ];
  for (const { name, path, atMost } of cases) {
    report({
      name: `${name}, at p95`,
      value: await timePath(user, path, WARM_UP, SAMPLES),
      unit: 'ms',
      atMost,
    });
  }
}

/** From sending the webhook until the list has been read with its comment in it. */
async function timeWebhooks({ origin }: Site, user, pageId: string, report: Report) {
  let sent = 0;
  async function timeOne() {
    const message = `bei? ${++sent}`;
    const comment = { post_id: `${pageId}_1`, comment_id: `new_${sent}`, message };
    const start = performance.now();
    await sendWebhook(origin, commentWebhook(pageId, new Date(), comment));
    const { items } = await user.call('GET /api/inbox', { query: { limit: 100 } });
    if (!items.some(({ text }) => text === message))
      throw new Error('A comment was not listed after its webhook.');
    return performance.now() - start;
  }

  const alone: number[] = [];
  while (alone.length < SAMPLES / 2) alone.push(await timeOne());
  const together = await Promise.all(Array.from({ length: AT_ONCE }, timeOne));
  const target = { unit: 'ms', atMost: WEBHOOK_TARGET };
  report({ name: 'a webhook until its comment is listed, median', value: median(alone), unit: 'ms' });
  report({ name: `the worst of those ${alone.length}`, value: Math.max(...alone), ...target });
  report({ name: `the worst of ${AT_ONCE} at once`, value: Math.max(...together), ...target });
}

/** Gives the Page's id. The server must be stopped. */
async function fill(site: Site): Promise<string> {
  const statements = [...STATEMENTS, 'select remote_id from channels'];
  const [page] = await fillDatabase(
    site,
    statements.map((statement) => sql.raw(statement)),
  );
  return String(page.remote_id);
}

const idOf = (name: string) => `overlay(overlay(md5(${name}) placing '4' from 13) placing '8' from 17)::uuid`;

// One a minute. A fifth are messages, a third are open, and the rest have a reply.
const STATEMENTS = [
  `insert into posts (id, workspace_id, text, type, scheduled_at, created_at)
    select ${idOf("'post' || n")}, workspace_id, repeat('Fresh honey, jar ' || n || '. ', 10), 'promotional',
      now() - interval '80 days', now()
    from channels, generate_series(1, ${POSTS}) n`,
  `insert into deliveries (id, workspace_id, post_id, network, channel_id, sandbox, state, scheduled_at, remote_id)
    select ${idOf("'delivery' || n")}, workspace_id, ${idOf("'post' || n")}, network, id, true, 'published',
      now() - interval '80 days', remote_id || '_' || n
    from channels, generate_series(1, ${POSTS}) n`,
  `insert into inbox_items (workspace_id, channel_id, network, sandbox, kind, post_id, delivery_id, remote_post_id, asks,
      state, written_at, remote_hash, remote_id, thread_id, author_id, author_name, text, refuses, text_at, flags_at)
    select workspace_id, id, network, true, case when post is null then 'message' else 'comment' end,
      ${idOf("'post' || post")}, ${idOf("'delivery' || post")}, remote_id || '_' || post,
      case when n % 2 = 0 then '{price}' else '{}' end::text[], case when n % 3 = 0 then 'open' else 'answered' end,
      at, md5(n::text), n, case when post is null then 'visitor' || n % 5000 else n::text end, 'visitor' || n % 5000,
      'Sample Visitor ' || n % 5000, 'Hii ni bei gani, na mko wapi? ' || n, '{}', at, at
    from channels, generate_series(${ITEMS}, 1, -1) n, lateral (
      select now() - n * interval '1 minute' as at, case when n % 5 > 0 then 1 + n % ${POSTS} end as post) one`,
  `insert into inbox_replies (workspace_id, channel_id, item_id, source, author_id, text, private, state, thread_id, written_at)
    select workspace_id, channel_id, id, 'teammate', (select id from users), 'KES 850. Karibu!', kind = 'message', 'sent',
      thread_id, written_at
    from inbox_items where state = 'answered'`,
];
