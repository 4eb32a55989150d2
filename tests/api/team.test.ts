import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { apiClient, newAccount, PASSWORD } from '../support/client.ts';
import { photo } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';
import { MADE_UP_IDS } from '../support/sample-input.ts';
import { addClient, join, tokenOf } from '../support/team.ts';
import { WHO_MAY } from '../support/who-may.ts';

const app = testApp();
const post = (user, time = app.in(HOUR)) =>
  user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: time });
const invite = (owner, body = {}) =>
  owner.call('POST /api/team/invites', { body: { role: 'editor', ...body } });
const accept = (user, url) =>
  user.attempt('POST /api/invites/:token/accept', { params: { token: tokenOf(url) } });
const tryChange = (user) => user.attempt('PUT /api/posts/pause', { body: { paused: false } });

describe('workspaces', () => {
  it('keep clients apart, by the header or else by the current one', async () => {
    const agency = await app.newUser();
    const [cafe, salon] = [await addClient(agency, 'Cafe'), await addClient(agency, 'Salon')];
    await cafe.connect('Facebook');
    const [saved, file] = [await post(cafe), await cafe.upload('menu.jpg', await photo())];
    await cafe.call('PUT /api/account/time-zone', { body: { timeZone: 'Africa/Lagos' } });

    for (const other of [agency, salon]) {
      expect(await other.posts()).toEqual([]);
      expect(await other.call('GET /api/media')).toEqual([]);
      expect(await other.channels()).toEqual([]);
      expect((await other.call('GET /api/auth/profile')).timeZone).toBe('Africa/Nairobi');
      expect((await other.attempt('POST /api/posts/:id/cancel', { params: saved })).status).toBe(404);
    }
    expect((await agency.request(file.url)).status).toBe(200);
    expect((await salon.request(file.url)).status).toBe(404);

    await agency.call('POST /api/workspaces/:id/open', { params: { id: cafe.workspaceId } });
    expect(await agency.posts()).toMatchObject([{ id: saved.id }]);
    expect(await salon.posts()).toEqual([]);
  });

  it(
    "are current for one session, which another's switch or deletion never moves",
    { tags: 'postgres' },
    async () => {
      const browser = await app.newUser();
      const logIn = async () => {
        const body = { emailOrUsername: browser.email, password: PASSWORD };
        return apiClient(app.origin, (await app.visitor.call('POST /api/auth/login', { body })).token);
      };
      const currentOf = async (user) => (await user.call('GET /api/workspaces')).current;
      const [first, script] = [await currentOf(browser), await logIn()];
      const cafe = { id: (await addClient(browser, 'Cafe')).workspaceId };
      await browser.call('POST /api/workspaces/:id/open', { params: cafe });
      expect(await Promise.all([browser, script, await logIn()].map(currentOf))).toEqual([
        cafe.id,
        first,
        first,
      ]);
      const headers = { 'x-workspace-id': 'last-opened' };
      expect((await script.call('GET /api/workspaces', { headers })).current).toBe(cafe.id);

      await browser.call('POST /api/workspaces/:id/delete', {
        params: { id: first },
        body: { name: 'Test Apiary' },
      });
      const saved = await script.attempt('POST /api/save-post', { body: { platform: 'X', text: 'Astray' } });
      expect(saved.body.code).toBe('no_workspace');
      expect(await browser.posts()).toEqual([]);
    },
  );

  it("refuse a header that names somebody else's, or nothing", async () => {
    const [owner, stranger] = [await app.newUser(), await app.newUser()];
    for (const id of [(await owner.call('GET /api/workspaces')).current, 'nonsense']) {
      const { status, body } = await stranger.inWorkspace(id).attempt('GET /api/posts/scheduled');
      expect(status).toBe(404);
      expect(body.code).toBe('no_workspace');
    }
  });

  it('show in one overview what failed, what waits and what runs dry', async () => {
    const agency = await app.newUser({ company: 'Agency' });
    const cafe = await addClient(agency, 'Cafe');
    await cafe.connect('Facebook');
    await post(cafe);
    const last = await post(cafe, app.in(9 * DAY));
    await app.sandbox.fault('facebook', 'refuse');
    await post(cafe, app.in(0));
    await app.runDue();
    await cafe.call('PUT /api/posts/pause', { body: { paused: true } });

    expect(await agency.call('GET /api/workspaces/overview')).toMatchObject([
      { name: 'Agency', failed: 0, coming: 0, lastComingAt: null, runningDry: true },
      { name: 'Cafe', failed: 1, blocked: 2, coming: 2, lastComingAt: last.scheduledTime, runningDry: false },
    ]);
  });

  it('are deleted by name, never the last, and all go with the account', async () => {
    const agency = await app.newUser();
    const [cafe, salon] = [await addClient(agency, 'Cafe'), await addClient(agency, 'Salon')];
    const editor = await join(salon, await app.newUser(), 'editor');
    const remove = (user, id, name) =>
      user.attempt('POST /api/workspaces/:id/delete', { params: { id }, body: { name } });
    expect((await remove(agency, cafe.workspaceId, 'Salon')).body.code).toBe('wrong_name');
    expect((await remove(editor, salon.workspaceId, 'Salon')).status).toBe(403);
    expect((await remove(agency, cafe.workspaceId, 'cafe')).status).toBe(200);

    await agency.call('POST /api/account/delete', { body: { password: PASSWORD } });
    const { current, workspaces } = await editor.call('GET /api/workspaces');
    expect(workspaces).toMatchObject([{ role: 'owner' }]);
    expect((await remove(editor, current, workspaces[0].name)).body.code).toBe('last_workspace');
  });

  it("outlive a teammate's account, and are not in their download", async () => {
    const owner = await app.connectedUser('Facebook');
    const editor = await join(owner, await app.newUser(), 'editor');
    const file = await editor.upload('menu.jpg', await photo());
    const saved = await post(editor, app.in(30 * DAY));
    expect(Buffer.from(await editor.call('GET /api/account/export')).includes(file.id)).toBe(false);
    expect(Buffer.from(await owner.call('GET /api/account/export')).includes(file.id)).toBe(true);
    await editor.call('POST /api/account/delete', { body: { password: PASSWORD } });
    expect(await owner.posts()).toMatchObject([{ id: saved.id }]);
  });
});

describe('an invitation', () => {
  it('is mailed, lets one person in, and is not spent by looking', { tags: 'postgres' }, async () => {
    const [owner, first, second] = [await app.newUser(), await app.newUser(), await app.newUser()];
    const { url, mailed } = await invite(owner, { email: first.email, role: 'viewer' });
    const offer = await app.visitor.call('GET /api/invites/:token', { params: { token: tokenOf(url) } });
    expect(mailed).toBe(true);
    expect(offer).toEqual({
      workspace: 'Test Apiary',
      workspaces: ['Test Apiary'],
      from: 'Test Owner',
      role: 'viewer',
    });
    expect((await app.mailTo(first.email)).at(-1).text).toContain(url);
    expect((await accept(owner, url)).body.role).toBe('owner');

    const answers = await Promise.all([accept(first, url), accept(second, url)]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 404]);
    expect(await owner.call('GET /api/team')).toMatchObject({
      members: [{ role: 'owner' }, { role: 'viewer' }],
      invites: [],
    });
  });

  it('can be withdrawn, and expires', async () => {
    const [owner, user] = [await app.newUser(), await app.newUser()];
    const [withdrawn, old] = [await invite(owner), await invite(owner)];
    await owner.call('DELETE /api/team/invites/:id', { params: withdrawn });
    expect((await accept(user, withdrawn.url)).status).toBe(404);
    await app.runFor(7 * DAY);
    expect((await accept(user, old.url)).status).toBe(404);
  });
});

describe('roles', () => {
  const team: any = {};
  beforeAll(async () => {
    team.owner = await app.newUser();
    for (const role of ['editor', 'contributor', 'viewer'])
      team[role] = await join(team.owner, await app.newUser({ role: 'Agency' }), role);
  });

  const RANKS = ['viewer', 'contributor', 'editor', 'owner'];
  const routes = RANKS.flatMap((least) => WHO_MAY[least].map((key) => [key, least]));

  it.each(routes)('%s is open from the %s up, and closed below', async (key, least) => {
    for (const [rank, role] of RANKS.slice(0, RANKS.indexOf(least) + 1).entries()) {
      const { status, body } = await team[role].attempt(key, { params: MADE_UP_IDS });
      expect(status === 403 && body.code === 'role', role).toEqual(rank < RANKS.indexOf(least));
    }
  });

  it('hide addresses from teammates, and keep the name from their profiles', async () => {
    await team.editor.call('PUT /api/auth/profile', { body: { fullName: 'Test Editor', company: 'Other' } });
    expect((await team.editor.call('GET /api/team')).members.map(({ email }) => email)).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect((await team.owner.call('GET /api/workspaces')).workspaces).toMatchObject([
      { name: 'Test Apiary' },
    ]);
  });

  it('change and end at once, with any connection under way', async () => {
    const user = await join(team.owner, await app.newUser(), 'viewer');
    await team.owner.call('PUT /api/team/members/:id', { params: user, body: { role: 'editor' } });
    const returnAddress = await user.consent('Facebook');
    await team.owner.call('DELETE /api/team/members/:id', { params: user });
    expect((await user.attempt('GET /api/posts/scheduled')).status).toBe(404);
    await fetch(returnAddress, { redirect: 'manual', headers: { cookie: user.cookie } });
    expect(await team.owner.channels()).toEqual([]);
  });
});

describe("the owner's plan", () => {
  it('limits workspaces and people, however many ask at once', { tags: 'postgres' }, async () => {
    const owner = await app.newUser();
    await putOnPlan(app, owner, 'creator');
    const added = await Promise.all(
      [1, 2, 3, 4].map((n) => owner.attempt('POST /api/workspaces', { body: { name: `Client ${n}` } })),
    );
    expect(added.filter(({ status }) => status === 402).map(({ body }) => body.limit.liftedBy)).toEqual([
      'business',
      'business',
      'business',
    ]);

    const offers = [];
    for (let n = 0; n < 4; n += 1) offers.push([await app.newUser(), (await invite(owner)).url]);
    const joined = await Promise.all(offers.map(([user, url]) => accept(user, url)));
    expect(joined.filter(({ body }) => body.code === 'team_full')).toHaveLength(2);
    expect((await owner.attempt('POST /api/team/invites', { body: { role: 'viewer' } })).status).toBe(402);
  });

  it('holds what it has no room for until the owner picks or pays', async () => {
    const owner = await app.newUser();
    const first = owner.inWorkspace((await owner.call('GET /api/workspaces')).current);
    const cafe = await addClient(owner, 'Cafe');
    const editor = await join(cafe, await app.newUser(), 'editor');
    await cafe.connect('Facebook');
    await post(cafe);
    const state = async () => ({
      holds: (await cafe.posts())[0].deliveries[0].holds,
      first: (await tryChange(first)).status,
      cafe: (await tryChange(cafe)).status,
      editor: (await tryChange(editor)).status,
    });

    await putOnPlan(app, owner, 'solo');
    expect(await state()).toEqual({ holds: ['plan'], first: 200, cafe: 402, editor: 402 });
    expect((await tryChange(cafe)).body).toMatchObject({
      message:
        'The Solo plan includes 1 workspace, so Cafe is read-only and its posts wait. Nothing is deleted.',
      limit: { name: 'workspaces', max: 1, used: 2, liftedBy: 'creator' },
    });
    await owner.call('POST /api/workspaces/:id/keep', { params: { id: cafe.workspaceId } });
    const { message } = (await tryChange(editor)).body;
    expect(message).toMatch(/1 person, so you can only read in Cafe\..* Only the workspace's owner/);
    expect((await editor.call('GET /api/workspaces')).readOnly).toBe(message);
    const told = JSON.stringify(await first.call('GET /api/notices'));
    expect(told.match(/1 person on your team can only read/g)).toHaveLength(1);
    expect(await state()).toEqual({ holds: [], first: 402, cafe: 200, editor: 402 });
    expect(await editor.posts()).toHaveLength(1);
    await putOnPlan(app, owner, 'creator');
    expect(await state()).toEqual({ holds: [], first: 200, cafe: 200, editor: 200 });
    expect((await editor.call('GET /api/workspaces')).readOnly).toBeNull();
  });
});

it(
  'lets only the invited register where the operator says so, once for each invitation',
  { tags: 'postgres' },
  async () => {
    const owner = await app.newUser();
    const invitation = tokenOf((await invite(owner)).url);
    await app.restart({ REGISTRATION: 'invited' });
    const register = (more = {}) =>
      app.visitor.attempt('POST /api/auth/register', { body: newAccount(more) });

    expect(await register()).toMatchObject({ status: 403, body: { code: 'invited_only' } });
    expect((await register({ invitation: 'made-up', username: owner.username })).status).toBe(404);
    expect((await register({ invitation, username: owner.username })).status).toBe(409);
    const [[{ before }], both] = [
      await app.rows('select count(*)::int as before from users'),
      await Promise.all([register({ invitation }), register({ invitation })]),
    ];
    expect(both.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 404]);
    expect(await app.rows('select count(*)::int as users from users')).toEqual([{ users: before + 1 }]);
    expect((await owner.call('GET /api/team')).members).toHaveLength(2);
  },
);
