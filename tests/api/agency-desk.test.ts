import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { dateIn } from '../../src/domain/time/wall-clock.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';
import { addClient, join, tokenOf } from '../support/team.ts';

const app = testApp();
const ALL = { query: { workspaces: 'all' } };
const NOTHING = { posts: 0, approvals: 0, changes: 0, accounts: 0, inbox: 0, elsewhere: 0 };

const save = (user, more = {}) =>
  user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: app.in(5 * DAY), ...more });
const counts = (user) => user.call('GET /api/needs-you/counts');
const needs = (user, input = ALL) => user.call('GET /api/needs-you', input);
const kinds = async (user) => (await needs(user)).map(({ workspace, kind }) => `${workspace}: ${kind}`);
const places = async (user) =>
  (await user.call('GET /api/workspaces')).workspaces
    .filter(({ role }) => role !== 'owner')
    .map(({ name, role }) => `${name}: ${role}`);

async function newAgency() {
  const agency = await app.newUser({ company: 'Agency' });
  return { agency, cafe: await addClient(agency, 'Cafe'), salon: await addClient(agency, 'Salon') };
}

async function fail(user, fault = 'refuse', more = {}) {
  await app.sandbox.fault('facebook', fault);
  const post = await save(user, { scheduledTime: app.in(0), ...more });
  await app.runDue();
  app.advance(MINUTE);
  return post;
}

describe('what needs you', () => {
  it('agrees with its counts and with the screens that it leads to, in every client', async () => {
    const { agency, cafe, salon } = await newAgency();
    for (const client of [cafe, salon]) await client.connect('Facebook');
    const { channelId } = await cafe.call('POST /api/whatsapp-status');
    const status = await cafe.save({ channelIds: [channelId], text: 'Status', scheduledTime: app.in(0) });
    const failed = await fail(cafe, 'refuse', { media: (await cafe.upload('a.jpg', await photo())).id });
    await fail(cafe);
    const waiting = await save(cafe, { needsApproval: true });
    await save(salon);
    await fail(salon, 'expire-token');

    const list = await needs(cafe);
    expect(list).toMatchObject([
      { workspace: 'Cafe', title: '2 posts failed', link: '/post-scheduler?show=attention' },
      { workspace: 'Cafe', kind: 'reminded', link: `/share/${status.id}` },
      { workspace: 'Salon', workspaceId: salon.workspaceId, kind: 'reconnect', link: '/manageplatforms' },
      { workspace: 'Salon', kind: 'held', count: 2 },
      { workspace: 'Cafe', kind: 'pending', link: `/approvals?show=pending&post=${waiting.id}` },
    ]);
    expect(list[0].post).toMatchObject({ id: failed.id, text: failed.postText });
    expect((await salon.request(list[0].post.thumbnailUrl)).status).toBe(404);
    expect((await agency.request(list[0].post.thumbnailUrl)).status).toBe(200);
    expect(await needs(salon, {})).toEqual(list.slice(2, 4));

    expect(await counts(cafe)).toEqual({ ...NOTHING, posts: 3, approvals: 1, elsewhere: 3 });
    expect(await counts(salon)).toEqual({ ...NOTHING, posts: 2, accounts: 1, elsewhere: 4 });
    expect(await cafe.call('GET /api/posts/scheduled', { query: { show: 'attention' } })).toHaveLength(3);
    expect(await salon.call('GET /api/posts/scheduled', { query: { show: 'attention' } })).toHaveLength(2);
    expect((await cafe.call('GET /api/approvals')).counts.pending).toBe(1);

    await salon.connect('Facebook');
    await app.runDue();
    expect((await counts(cafe)).elsewhere).toBe(0);
  });

  it('is only what the role, and a seat in the plan, can act on', async () => {
    const owner = await app.connectedUser('Facebook');
    const [editor, writer, viewer] = [
      await join(owner, await app.newUser(), 'editor'),
      await join(owner, await app.newUser(), 'contributor'),
      await join(owner, await app.newUser(), 'viewer'),
    ];
    await fail(owner);
    await save(writer);
    for (const { id } of [await save(writer), await save(owner, { needsApproval: true })])
      await editor.call('POST /api/posts/:id/request-changes', { params: { id }, body: { note: 'Shorter' } });

    expect(await counts(editor)).toEqual({ ...NOTHING, posts: 1, approvals: 1, changes: 2 });
    expect(await counts(writer)).toEqual({ ...NOTHING, changes: 1 });
    expect(await needs(writer)).toMatchObject([{ title: '1 post sent back' }]);
    expect(await needs(viewer)).toEqual([]);

    await putOnPlan(app, owner, 'solo');
    expect(await counts(editor)).toEqual(NOTHING);
    expect(await needs(editor)).toEqual([]);
  });

  it('tells of a client that stands still, without counting it', async () => {
    const { agency, cafe, salon } = await newAgency();
    expect(await kinds(cafe)).toEqual(['Salon: unconnected']);
    await salon.connect('Facebook');
    expect(await needs(cafe)).toMatchObject([{ title: 'Nothing is scheduled' }]);
    await save(salon, { scheduledTime: app.in(DAY) });
    expect((await needs(cafe))[0].title).toMatch(/^Posts run out on \w{3}/);
    await save(salon);
    expect(await kinds(cafe)).toEqual([]);
    await salon.call('PUT /api/posts/pause', { body: { paused: true } });
    expect(await kinds(cafe)).toEqual(['Salon: paused']);
    expect(await counts(cafe)).toEqual(NOTHING);

    await putOnPlan(app, agency, 'creator');
    expect(await kinds(cafe)).toEqual(['Salon: over-plan']);
  });
});

describe('the calendar of all clients', () => {
  it("is on one zone's clocks, and keeps each workspace's plan and membership", async () => {
    const { agency, cafe } = await newAgency();
    const shop = await app.connectedUser('Facebook');
    await cafe.connect('Facebook');
    await cafe.call('PUT /api/account/time-zone', { body: { timeZone: 'Asia/Tokyo' } });
    const member = await join(shop, agency, 'viewer');
    const day = dateIn(new Date(app.in(20 * DAY)), 'Africa/Nairobi');
    const far = await save(cafe, { scheduledTime: `${day}T09:00:00Z` });
    const near = await save(shop, { scheduledTime: app.in(HOUR) });
    await save(shop, { scheduledTime: app.in(10 * DAY) });
    const query = { from: dateIn(new Date(app.in(0)), 'Africa/Nairobi'), days: 28 };
    const read = () => agency.inWorkspace(home).call('GET /api/calendar/all', { query });
    const { id: home } = (await agency.call('GET /api/workspaces')).workspaces[0];
    expect((await read()).posts).toHaveLength(3);

    await putOnPlan(app, shop, 'solo');
    expect(await read()).toMatchObject({
      timeZone: 'Africa/Nairobi',
      limited: [member.workspaceId],
      posts: [
        { id: near.id, workspaceId: member.workspaceId },
        { id: far.id, workspaceId: cafe.workspaceId, wallClock: `${day}T12:00` },
      ],
    });
    await shop.call('DELETE /api/team/members/:id', { params: member });
    expect(await read()).toMatchObject({ limited: [], posts: [{ id: far.id }] });
  });
});

describe('the bell', () => {
  it("lists and marks every client's notices, and nobody else's", async () => {
    const { cafe, salon } = await newAgency();
    for (const client of [cafe, salon]) {
      await client.connect('Facebook');
      await fail(client);
    }
    const notices = await cafe.call('GET /api/notices', ALL);
    expect(notices.map(({ workspaceId }) => workspaceId)).toEqual([salon.workspaceId, cafe.workspaceId]);
    expect(await cafe.call('GET /api/notices')).toEqual([notices[1]]);

    const stranger = await app.newUser();
    expect((await stranger.attempt('POST /api/notices/:id/read', { params: notices[0] })).status).toBe(404);
    await cafe.call('POST /api/notices/:id/read', { params: notices[0] });
    expect(await cafe.call('GET /api/notices/unread')).toEqual({ unread: 1 });
    await salon.call('POST /api/notices/read', ALL);
    expect(await cafe.call('GET /api/notices/unread')).toEqual({ unread: 0 });
  });
});

describe('a new client', () => {
  it('starts with its business name, its team and its approval rule, or not at all', async () => {
    const { agency, cafe } = await newAgency();
    const mate = await join(cafe, await app.newUser(), 'editor');
    const add = (id) =>
      agency.attempt('POST /api/workspaces', {
        body: { name: 'Gym', team: [{ id, role: 'contributor' }], requireApproval: true },
      });
    const stranger = await (await app.newUser()).call('GET /api/auth/profile');
    expect((await add(stranger.id)).status).toBe(404);

    const gym = agency.inWorkspace((await add(mate.id)).body.id);
    expect((await gym.call('GET /api/brand')).brand.name).toBe('Gym');
    expect((await gym.call('GET /api/approvals/setting')).required).toBe(true);
    expect(await places(mate)).toEqual(['Cafe: editor', 'Gym: contributor']);
  });

  it('takes its business name along when renamed, until the two differ', async () => {
    const { cafe } = await newAgency();
    async function rename(name: string) {
      await cafe.call('PUT /api/workspace', { body: { name } });
      return (await cafe.call('GET /api/brand')).brand.name;
    }
    expect(await rename('Corner Cafe')).toBe('Corner Cafe');
    await cafe.call('PUT /api/brand', { body: { name: 'The Corner' } });
    expect(await rename('Cafe, Karen')).toBe('The Corner');
  });
});

describe('a teammate of several clients', () => {
  const invite = (from, others, more = {}) =>
    from.attempt('POST /api/team/invites', {
      body: { role: 'editor', alsoIn: others.map(({ workspaceId }) => workspaceId), ...more },
    });
  const accept = (user, { body }) =>
    user.attempt('POST /api/invites/:token/accept', { params: { token: tokenOf(body.url) } });

  it('gets one mail and one link, which works once and takes one seat', async () => {
    const { agency, cafe, salon } = await newAgency();
    const mate = await app.newUser();
    const made = await invite(cafe, [salon], { email: mate.email });
    const mails = (await app.mailTo(mate.email)).filter(({ subject }) => subject.includes('invited'));
    expect(mails).toMatchObject([{ text: expect.stringContaining('Cafe and Salon as an editor') }]);
    expect((await salon.call('GET /api/team')).invites).toMatchObject([{ alsoIn: [cafe.workspaceId] }]);

    await accept(agency, made);
    await accept(mate, made);
    expect(await places(mate)).toEqual(['Cafe: editor', 'Salon: editor']);
    expect(await agency.call('GET /api/teammates')).toHaveLength(1);
    expect((await accept(await app.newUser(), made)).status).toBe(404);
    expect((await invite(cafe, [salon], { email: mate.email })).body.code).toBe('already_member');
  });

  it('joins none when the plan is full, or the invitation is withdrawn from any', async () => {
    const { agency, cafe, salon } = await newAgency();
    const [mate, made] = [await app.newUser(), await invite(cafe, [salon])];
    await putOnPlan(app, agency, 'solo');
    expect((await accept(mate, made)).body.code).toBe('team_full');
    await putOnPlan(app, agency, 'business');
    const [params] = (await salon.call('GET /api/team')).invites;
    await salon.call('DELETE /api/team/invites/:id', { params });
    expect((await accept(mate, made)).status).toBe(404);
    expect(await places(mate)).toEqual([]);
  });

  it('is not let back by an older link into a workspace that removed them, nor into one that changed hands', async () => {
    const { agency, cafe, salon } = await newAgency();
    const gym = await addClient(agency, 'Gym');
    const older = await invite(cafe, [salon, gym]);
    const mate = await join(cafe, await app.newUser(), 'editor');
    await cafe.call('DELETE /api/team/members/:id', { params: mate });
    const heir = await join(gym, await app.newUser(), 'editor');
    await gym.call('POST /api/team/members/:id/offer', { params: heir });
    await heir.call('POST /api/workspaces/:id/take-over', { params: { id: gym.workspaceId }, body: {} });

    await accept(mate, older);
    expect(await places(mate)).toEqual(['Salon: editor']);
  });

  it('is added to more without an invitation, and removed from all at once', async () => {
    const { agency, cafe, salon } = await newAgency();
    const gym = await addClient(agency, 'Gym');
    const mate = await join(cafe, await app.newUser(), 'editor');
    const older = await invite(gym, []);
    await agency.call('POST /api/teammates/:id/workspaces', {
      params: mate,
      body: { workspaceIds: [cafe.workspaceId, salon.workspaceId], role: 'viewer' },
    });
    expect(await places(mate)).toEqual(['Cafe: editor', 'Salon: viewer']);
    expect(await mate.call('GET /api/notices', ALL)).toMatchObject([
      { title: 'You are now a viewer in Salon' },
    ]);

    await agency.call('DELETE /api/teammates/:id', { params: mate });
    expect((await accept(mate, older)).status).toBe(404);
    expect(await places(mate)).toEqual([]);
    expect(await mate.call('GET /api/notices', ALL)).toMatchObject([
      { title: 'You are no longer in Cafe and Salon' },
    ]);
  });

  it('is brought only into workspaces that the caller owns', async () => {
    const { agency, cafe } = await newAgency();
    const mate = await join(cafe, await app.newUser(), 'editor');
    const theirs = await join(await app.newUser(), agency, 'editor');
    const body = { workspaceIds: [theirs.workspaceId], role: 'editor' };
    expect((await invite(cafe, [theirs])).status).toBe(403);
    expect((await cafe.attempt('POST /api/teammates/:id/workspaces', { params: mate, body })).status).toBe(
      403,
    );
    expect((await mate.attempt('DELETE /api/teammates/:id', { params: theirs })).status).toBe(404);
  });
});
