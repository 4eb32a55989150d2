import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../src/domain/time.ts';
import { notifyWorkspace } from '../../src/server/features/workspaces/notify-workspace.ts';
import { ownedRows, ownedTables } from '../../src/server/workflows/owned-rows.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { ROUTES } from '../support/client.ts';
import { photo } from '../support/pictures.ts';
import { idPaths, inputSchema, MADE_UP_IDS, sampleInput } from '../support/sample-input.ts';

const PUBLIC_ROUTES = [
  'POST /api/auth/register',
  'POST /api/auth/login',
  'POST /api/auth/exchange',
  'POST /api/auth/forgot-password',
  'POST /api/auth/reset-password/:token',
  'GET /api/unsubscribe/:token',
  'POST /api/unsubscribe/:token',
  'GET /api/mail-status',
  'GET /api/platforms/callback/:network',
  'POST /api/meta/deauthorize',
  'POST /api/meta/data-deletion',
  'GET /data-deletion/:code',
  'GET /m/:link',
  'GET /api/invites/:token',
  'GET /review/:token',
  'POST /review/:token',
  'GET /review/:token/files/:id/:part',
  'POST /api/billing/phone-result/:token',
  'POST /api/billing/paystack/webhook',
  'POST /api/contact',
  'GET /api/site',
  'GET /api/health',
  'GET /api/metrics',
];

/** Places that take an id but never look it up. */
const NOT_LOOKED_UP = [
  // Files to leave out of a choice among the caller's own.
  'POST /api/media/auto-select body.except',
  // A post to leave out of a search among the caller's own.
  'POST /api/posts/similar body.except',
  // Drafts to pick among the caller's own.
  'POST /api/week/schedule body.ids',
  // The network's own ids, matched against the offer that the path names.
  'POST /api/platforms/choices/:id body.accountIds',
];

const strayVariant = { status: 400, body: { code: 'bad_variant' } };

/** Places that refuse in another way than a 404, the same for any id that is not the caller's. */
const OTHER_REFUSALS = {
  'POST /api/save-post body.variants.channelId': strayVariant,
  'PUT /api/posts/:id body.variants.channelId': strayVariant,
  'POST /api/posts/bulk body.ids': {
    status: 200,
    body: { changed: [], refused: [{ message: 'That post was not found.' }] },
  },
};

const CAMPAIGN_DAYS = { firstDay: '2027-02-01', lastDay: '2027-02-02' };

const app = testApp();
const routesWith = (access: string) => Object.keys(ROUTES).filter((key) => ROUTES[key].access === access);

it('has no public route but these', () => {
  expect(routesWith('public').toSorted()).toEqual(PUBLIC_ROUTES.toSorted());
});

it.each([...routesWith('user'), ...routesWith('admin')])('%s needs a login', async (key) => {
  for (const headers of [{}, { authorization: 'Bearer no-such-session' }]) {
    const { status, body } = await app.visitor.attempt(key, { params: MADE_UP_IDS, headers });
    expect([status, body.code]).toEqual([401, 'unauthenticated']);
  }
});

describe('the operator console', () => {
  let customer;
  beforeAll(async () => void (customer = await app.newUser()));

  it('has every route under /api/admin, and no other', () => {
    expect(routesWith('admin')).toEqual(Object.keys(ROUTES).filter((key) => key.includes(' /api/admin')));
  });

  it.each(routesWith('admin'))('refuses %s to a customer', async (key) => {
    const { status, body } = await customer.attempt(key, { params: MADE_UP_IDS });
    expect([status, body.code]).toEqual([403, 'operators_only']);
  });
});

/** A user with something of every kind. */
async function busyUser() {
  const user = await app.connectedUser('Facebook');
  const { userId, workspaceId } = await user.whoAmI();
  await user.consent('X');
  const file = await user.upload('honey.jpg', await photo());
  await user.call('POST /api/products', { body: { name: 'Comb honey', mediaIds: [file.id] } });
  await user.save({ platform: 'Facebook', text: uniqueText(), media: file.id, scheduledTime: app.in(DAY) });
  await user.call('POST /api/campaigns', {
    body: { name: 'Sale', goal: 'sale', instruction: 'Fresh honey', platforms: ['X'], ...CAMPAIGN_DAYS },
  });
  await user.call('POST /api/generate-posts', {
    body: { instruction: 'Fresh honey', platforms: ['X'], mediaOption: 'manual' },
  });
  await notifyWorkspace(app.services, workspaceId, {
    topic: 'billing',
    title: 'Paid',
    body: 'Thanks',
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
  const before = await tables();
  const ids: string[] = Object.values(before).flatMap((rows) => rows.flatMap((row) => row.id ?? []));
  return { ...user, tables, before, ids };
}

describe("another user's ids", () => {
  let owner;
  let stranger;
  beforeAll(async () => {
    owner = await busyUser();
    stranger = await busyUser();
  });

  const places = routesWith('user').flatMap((key) => {
    const schema = inputSchema(ROUTES[key]);
    return idPaths(schema)
      .map((path) => ({ name: `${key} ${path.join('.')}`, key, schema, path }))
      .filter(({ name, path }) => path[0] !== 'query' && !NOT_LOOKED_UP.includes(name));
  });

  it('are tried in every route that has one in its path', () => {
    const withId = routesWith('user').filter((key) => /:(id|\w+Id)\b/.test(key));
    expect(places.map(({ key }) => key)).toEqual(expect.arrayContaining(withId));
    expect(owner.ids.length).toBeGreaterThanOrEqual(9);
  });

  it.each(places.map((place) => [place.name, place] as const))(
    'are not found by %s',
    async (name, { key, schema, path }) => {
      const known = {
        channelId: stranger.before.channels[0].id,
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
      const otherId = stranger.before[key.split('/')[2].replace('-', '_')]?.[0]?.id;
      for (const id of owner.ids) {
        const { status, body } = await stranger.attempt(
          key,
          sampleInput(schema, { path, id, otherId, known }),
        );
        expect({ status, body }).toMatchObject(OTHER_REFUSALS[name] ?? { status: 404 });
      }
      expect(await owner.tables()).toEqual(owner.before);
    },
  );

  it.each(routesWith('user').filter((key) => /^GET [^:]+$/.test(key) && ROUTES[key].output))(
    'are in no answer of %s',
    async (key) => {
      const { status, body } = await stranger.attempt(key);
      expect(status).toBeLessThan(500);
      expect(owner.ids.filter((id) => JSON.stringify(body).includes(id))).toEqual([]);
    },
  );
});
