import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROUTES } from '../../src/contract/index.ts';
import { DAY } from '../../src/domain/time/durations.ts';
import { notifyWorkspace } from '../../src/server/features/notifications/notify-workspace.ts';
import { ownedRows, ownedTables } from '../../src/server/workflows/account/owned-rows.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newKey } from '../support/keys.ts';
import { photo } from '../support/pictures.ts';
import { testReceiver } from '../support/receiver.ts';
import { addResults } from '../support/results.ts';
import { idPaths, inputSchema, MADE_UP_IDS, sampleInput } from '../support/sample-input.ts';
import { join } from '../support/team.ts';
import { WHO_MAY } from '../support/who-may.ts';

/** Places that take an id but never look it up. */
const NOT_LOOKED_UP = [
  // Kept with the caller's own sale, and nothing of the item is read.
  'POST /api/sales body.inboxItemId',
  // Files to leave out of a choice among the caller's own.
  'POST /api/media/auto-select body.except',
  // A post to leave out of a search among the caller's own.
  'POST /api/posts/similar body.except',
  'POST /api/posts/check body.except',
  // Versions of the posts that `ids` names.
  'POST /api/posts/bulk body.seen.id',
  // Drafts to pick among the caller's own.
  'POST /api/week/schedule body.ids',
  // The network's own ids, matched against the offer that the path names.
  'POST /api/platforms/choices/:id body.accountIds',
];

const strayVariant = { status: 400, body: { code: 'bad_variant' } };

/** Places that refuse in another way than a 404, the same for any id that is not the caller's. */
const OTHER_REFUSALS = {
  'POST /api/save-post body.variants.channelId': strayVariant,
  'POST /api/posts/check body.variants.channelId': strayVariant,
  'PUT /api/posts/:id body.variants.channelId': strayVariant,
  // An item can be deleted while its list is on screen, and that must not cost the others their drafts.
  'POST /api/inbox/drafts body.ids': { status: 200, body: { drafts: [] } },
  'POST /api/posts/bulk body.ids': {
    status: 200,
    body: { changed: [], refused: [{ message: 'That post was not found.' }] },
  },
};

const CAMPAIGN_DAYS = { firstDay: '2027-02-01', lastDay: '2027-02-02' };

/** What a reading needs in order to answer with data. */
const QUERIES = {
  'GET /api/dashboard/month': { month: '2027-01' },
  'GET /api/dashboard/day': { date: '2027-01-05' },
  'GET /api/calendar': { from: '2027-01-01', days: 31 },
  'GET /api/calendar/all': { from: '2027-01-01', days: 31 },
  'GET /api/review-links/preview': { month: '2027-01' },
  'GET /api/billing/quote': { plan: 'solo', billing: 'monthly' },
};

/** Where a reading's id comes from, if its path does not name the table. */
const TABLES = {
  'GET /api/keys/:id/activity': 'own key',
  'GET /api/inbox/:id': 'inbox_items',
  'GET /api/inbox/posts/:id/picture': 'inbox_posts',
};

/** Readings in which the owner must find their own word, or the stranger's not finding it proves nothing. */
const SHOW_THE_WORD = [
  'analytics/export.csv',
  'analytics/posts',
  'approvals',
  'calendar',
  'calendar/all',
  'campaigns',
  'dashboard/day',
  'dashboard/top-post',
  'dashboard/upcoming-posts',
  'hashtag-sets',
  'imports',
  'inbox',
  'keys',
  'media',
  'media/tags',
  'notices',
  'posts/scheduled',
  'products',
  'repeats',
  'review-links',
  'sales',
  'support/chat',
  'team',
  'webhooks',
  'workspaces/overview',
].map((path) => `GET /api/${path}`);

async function textOf(user, key: string, query = {}) {
  const { status, body } = await user.attempt(key, { query: { ...QUERIES[key], ...query } });
  const text = body instanceof ArrayBuffer ? Buffer.from(body).toString() : JSON.stringify(body);
  return { status, text: text.toLowerCase() };
}

const receiver = testReceiver();
const app = testApp(() => ({ TRUSTED_WEBHOOK_ORIGINS: receiver.origin }));
const { public: _, admin: OPERATOR_ROUTES, ...forCustomers } = WHO_MAY;
const CUSTOMER_ROUTES = Object.values(forCustomers).flat();

it('gives every route the access that who-may.ts lists', () => {
  const listed = Object.entries(WHO_MAY).flatMap(([access, keys]) => keys.map((key) => `${key}: ${access}`));
  const stated = Object.keys(ROUTES).map((key) => `${key}: ${ROUTES[key].access}`);
  expect(stated.toSorted()).toEqual(listed.toSorted());
});

it.each([...CUSTOMER_ROUTES, ...OPERATOR_ROUTES])('%s needs a login', async (key) => {
  for (const headers of [{}, { authorization: 'Bearer no-such-session' }]) {
    const { status, body } = await app.visitor.attempt(key, { params: MADE_UP_IDS, headers });
    expect(status).toBe(401);
    expect(body.code).toBe('unauthenticated');
  }
});

describe('the operator console', () => {
  let customer;
  beforeAll(async () => void (customer = await app.newUser()));

  it('has every route under /api/admin, and no other', () => {
    const under = Object.keys(ROUTES).filter((key) => key.includes(' /api/admin'));
    expect(OPERATOR_ROUTES.toSorted()).toEqual(under.toSorted());
  });

  it.each(OPERATOR_ROUTES)('refuses %s to a customer', async (key) => {
    const { status, body } = await customer.attempt(key, { params: MADE_UP_IDS });
    expect(status).toBe(403);
    expect(body.code).toBe('operators_only');
  });
});

// Events are numbered, and no route takes or shows those numbers.
const uuidOf = (row) => (typeof row?.id === 'string' ? row.id : []);

/** A user with something of every kind, all of it marked with one word. */
async function busyUser(word: string) {
  const user = await app.newUser({ company: word });
  await user.connect('Facebook');
  const { userId, workspaceId } = await user.whoAmI();
  await user.consent('X');
  const file = await user.upload(`${word}.jpg`, await photo());
  await user.call('PUT /api/media/:id', { params: file, body: { tags: [word] } });
  await user.call('POST /api/products', { body: { name: `${word} honey`, mediaIds: [file.id] } });
  const save = (scheduledTime) =>
    user.save({ platform: 'Facebook', text: uniqueText(word), media: file.id, scheduledTime });
  const published = await save(app.in(0));
  await app.runDue();
  await user.call('PUT /api/posts/:id/repeat', { params: published, body: { kind: 'pool' } });
  await addResults(app.services.db, published.deliveries[0].channelId, [
    { at: app.in(-3 * DAY), text: word, likes: 7 },
  ]);
  await user.call('POST /api/sales', { body: { postId: published.id, amount: 850 } });
  const { id: postId } = await app.sandbox.send('post', { network: 'facebook', text: 'Made in the app' });
  await app.sandbox.send('comment', { postId, text: 'bei?' });
  await user.call('POST /api/inbox/refresh');
  // Every user of the sandbox reads the same Page, so the word is put in afterwards.
  await app.rows(sql`update inbox_items set text = ${word} where workspace_id = ${workspaceId}`);
  await app.rows(sql`update inbox_posts set thumbnail = 'AAAA' where workspace_id = ${workspaceId}`);
  const waiting = await save(app.in(DAY));
  await user.call('POST /api/review-links', { body: { postIds: [waiting.id], reviewer: word } });
  await user.call('POST /api/team/invites', { body: { role: 'viewer', email: `${word}@example.com` } });
  await user.call('POST /api/hashtag-sets', { body: { name: word, hashtags: '#honey' } });
  await newKey(app, user, ['read'], { name: word });
  const { id: webhookId } = await user.call('POST /api/webhooks', {
    body: { url: `${receiver.origin}/${word}`, events: ['post.failed'] },
  });
  await user.call('POST /api/webhooks/:id/test', { params: { id: webhookId } });
  await user.call('POST /api/support/chat', { body: { text: word } });
  const sheet = new FormData();
  sheet.append('file', new Blob([`Text,Posting Time\n${word},2027-03-01 09:00`]), `${word}.csv`);
  await user.call('POST /api/imports', { body: sheet });
  const instruction = `${word} honey`;
  await user.call('POST /api/campaigns', {
    body: { name: word, goal: 'sale', instruction, platforms: ['X'], ...CAMPAIGN_DAYS },
  });
  await user.call('POST /api/generate-posts', {
    body: { instruction, platforms: ['X'], mediaOption: 'manual' },
  });
  await notifyWorkspace(app.services, workspaceId, {
    topic: 'billing',
    title: word,
    body: 'Paid',
    link: '/',
  });

  async function tables() {
    const all: Record<string, any[]> = {};
    for (const table of await ownedTables(app.services.db, userId)) {
      all[table.name] = [];
      for await (const row of ownedRows(app.services.db, table)) all[table.name].push(row);
    }
    return all;
  }
  await app.readEvents();
  const before = await tables();
  const ids: string[] = Object.values(before).flatMap((rows) => rows.flatMap(uuidOf));
  return { ...user, tables, before, ids, waiting };
}

describe("another user's ids", () => {
  let owner;
  let stranger;
  beforeAll(async () => {
    owner = await busyUser('Zambarau');
    stranger = await busyUser('Kijani');
  });

  const places = CUSTOMER_ROUTES.flatMap((key) => {
    const schema = inputSchema(ROUTES[key]);
    return idPaths(schema)
      .map((path) => ({ name: `${key} ${path.join('.')}`, key, schema, path }))
      .filter(({ name, path }) => path[0] !== 'query' && !NOT_LOOKED_UP.includes(name));
  });

  it('are tried in every route that has one in its path', () => {
    const withId = CUSTOMER_ROUTES.filter((key) => /:(id|\w+Id)\b/.test(key));
    expect(places.map(({ key }) => key)).toEqual(expect.arrayContaining(withId));
    expect(owner.ids.length).toBeGreaterThanOrEqual(9);
  });

  it.each(places.map((place) => [place.name, place] as const))(
    'are not found by %s',
    async (name, { key, schema, path }) => {
      const known = {
        channelId: stranger.before.channels[0].id,
        workspaceIds: [(await stranger.whoAmI()).workspaceId],
        platform: 'Facebook',
        platforms: ['Facebook'],
        instruction: 'Fresh honey',
        mediaOption: 'manual',
        ...CAMPAIGN_DAYS,
        localTime: '2027-02-01T08:00',
        scheduledTime: app.in(DAY),
        time: '08:30',
      };
      // With the stranger's own id in the path, the call gets as far as the id in its body.
      const rows = { ...stranger.before, posts: [stranger.waiting] };
      const otherId = rows[key.split('/')[2].replace('-', '_')]?.[0]?.id;
      await app.rows(sql`delete from rate_limits`);
      for (const id of Object.values<any[]>(owner.before).flatMap(([first]) => uuidOf(first))) {
        const { status, body } = await stranger.attempt(
          key,
          sampleInput(schema, { path, id, otherId, known }),
        );
        expect({ status, body }).toMatchObject(OTHER_REFUSALS[name] ?? { status: 404 });
      }
    },
  );

  it('name rows that none of those calls changed', async () => {
    expect(await owner.tables()).toEqual(owner.before);
  });

  const readings = CUSTOMER_ROUTES.filter((key) => /^GET [^:]+$/.test(key) && !key.includes('/twitter/'));
  const leaked = (text: string) => [...owner.ids, 'zambarau'].filter((secret) => text.includes(secret));

  it.each(readings)('are in no answer of %s, nor are their words', async (key) => {
    const [own, other] = [await textOf(owner, key), await textOf(stranger, key)];
    expect(own.status).toBe(200);
    expect(other.status).toBe(200);
    expect(leaked(other.text)).toEqual([]);
    expect(own.text).toContain(SHOW_THE_WORD.includes(key) ? 'zambarau' : '');
  });

  it.each([
    ['GET /api/analytics/overview', 'channelId', 'channels'],
    ['GET /api/analytics/posts', 'channelId', 'channels'],
    ['GET /api/analytics/export.csv', 'channelId', 'channels'],
    ['GET /api/analytics/report.pdf', 'channelId', 'channels'],
    ['GET /api/slots/next', 'channelIds', 'channels'],
    ['GET /api/slots/free', 'channelIds', 'channels'],
    ['GET /api/posters/start', 'from', 'media'],
  ])('are not found in the query of %s', async (key, name, table) => {
    const query = { [name]: owner.before[table][0].id };
    const answers = [await textOf(owner, key, query), await textOf(stranger, key, query)];
    expect(answers.map(({ status }) => status)).toEqual([200, 404]);
  });

  it("are read by the owner's viewer, whose reading changes nothing", async () => {
    const viewer = await join(owner, await app.newUser(), 'viewer');
    const rows = { ...owner.before, 'own key': [await newKey(app, viewer, ['read'])] };
    const attempts = () => app.rows(sql`select id from connect_attempts order by id`);
    const before = { tables: await owner.tables(), attempts: await attempts() };
    const unread = [];
    for (const key of WHO_MAY.viewer.filter((one) => one.startsWith('GET'))) {
      const params = rows[TABLES[key] ?? key.split('/')[2]]?.[0];
      const { status } = await viewer.attempt(key, { params, query: QUERIES[key] });
      if (status !== 200) unread.push(key);
    }
    expect(unread).toEqual([]);
    expect(await owner.tables()).toEqual(before.tables);
    expect(await attempts()).toEqual(before.attempts);
  });
});
