import { describe, expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { approvalTeam } from '../support/approvals.ts';
import { PASSWORD } from '../support/client.ts';
import { putOnPlan } from '../support/plans.ts';
import { addClient, join, tokenOf } from '../support/team.ts';

const app = testApp();
const accept = async (user, { url }) =>
  (await user.attempt('POST /api/invites/:token/accept', { params: { token: tokenOf(url) } })).status;
const mailsOf = async ({ email }) =>
  (await app.mailTo(email)).map(({ subject, text }) => `${subject}. ${text}`).join('\n');
const share = (user, post, reviewer: string) =>
  user.call('POST /api/review-links', { body: { postIds: [post.id], reviewer } });

it('lets nobody who was removed back in by an older invitation', async () => {
  const [owner, user, other] = [await app.newUser(), await app.newUser(), await app.newUser()];
  const invite = (email?: string) =>
    owner.call('POST /api/team/invites', { body: { role: 'editor', email } });
  const [first, second] = [await invite('work@example.com'), await invite('Work@Example.com')];
  const [toOwnAddress, byLink] = [await invite(user.email), await invite()];
  expect(await accept(user, first)).toBe(200);
  expect((await owner.call('GET /api/team')).invites).toMatchObject([{ id: byLink.id }]);

  await owner.call('DELETE /api/team/members/:id', { params: { id: (await user.whoAmI()).userId } });
  for (const old of [second, toOwnAddress, byLink]) expect(await accept(user, old)).toBe(404);
  expect(await accept(other, byLink)).toBe(200);
  expect(await accept(user, await invite())).toBe(200);
});

it('tells twin workspaces apart, and makes none', async () => {
  const [agency, client] = [await app.newUser(), await app.newUser({ fullName: 'Test Client' })];
  const cafe = await addClient(agency, 'Corner Cafe');
  const added = await agency.attempt('POST /api/workspaces', { body: { name: 'corner  CAFE' } });
  const rename = (name: string) => cafe.attempt('PUT /api/workspace', { body: { name } });
  expect(added.body.code).toBe('name_taken');
  expect((await rename('Test Apiary')).body.code).toBe('name_taken');
  expect((await rename('Corner cafe')).status).toBe(200);
  await agency.call('PUT /api/auth/profile', { body: { fullName: 'Test Owner', company: 'Corner Cafe' } });
  await join(client, agency, 'editor');
  expect((await agency.call('GET /api/workspaces')).workspaces.map(({ label }) => label)).toEqual([
    'Corner cafe',
    'Test Apiary',
    'Test Apiary (Test Client)',
  ]);
});

describe('what a change of the team ends', () => {
  it('is named before a demotion, and told after it and after a removal', async () => {
    const { owner, editor, save } = await approvalTeam(app);
    const { url } = await share(editor, await save(editor), 'Cafe manager');
    expect((await owner.call('GET /api/team')).members[1]).toMatchObject({
      reviewers: ['Cafe manager'],
      repeats: 0,
    });
    const setRole = (role: string) =>
      owner.call('PUT /api/team/members/:id', { params: editor, body: { role } });
    expect((await setRole('viewer')).message).toContain('ended 1 review link, made for Cafe manager');
    await setRole('editor');
    expect((await app.visitor.request(url)).status).toBe(404);

    await owner.call('DELETE /api/team/members/:id', { params: editor });
    expect(await mailsOf(editor)).toMatch(/You are now a viewer in Test Apiary.*Cafe manager/);
    expect(await mailsOf(editor)).toContain('You are no longer in Test Apiary');
    expect(await editor.call('GET /api/notices')).toMatchObject([{ topic: 'team', link: '/workspaces' }]);
  });

  it('is named before an account is deleted, and told to owners and teammates', async () => {
    const { owner, editor, save } = await approvalTeam(app);
    const viewer = await join(owner, await app.newUser({ fullName: 'Test Viewer' }), 'viewer');
    await share(editor, await save(editor), 'Cafe manager');
    const stakes = (user) => user.call('GET /api/workspaces/at-stake');
    expect(await stakes(owner)).toMatchObject([
      { teammates: ['Test Editor', 'Test Viewer'], waitingPosts: 1, reviewers: ['Cafe manager'] },
    ]);
    const seenBy = async (user) => (await stakes(user)).find(({ id }) => id === user.workspaceId);
    expect(await seenBy(editor)).toMatchObject({
      teammates: [],
      waitingPosts: 0,
      reviewers: ['Cafe manager'],
    });
    expect(await seenBy(viewer)).toMatchObject({ reviewers: [] });

    await editor.call('POST /api/account/delete', { body: { password: PASSWORD } });
    expect(await mailsOf(owner)).toMatch(/Test Editor has left Test Apiary.*Cafe manager/);
    await owner.call('POST /api/account/delete', { body: { password: PASSWORD } });
    expect(await mailsOf(viewer)).toContain('Test Apiary is deleted');
  });
});

describe('a workspace is handed over', () => {
  const offer = (owner, teammate) => owner.call('POST /api/team/members/:id/offer', { params: teammate });
  const take = (user, body = {}) =>
    user.attempt('POST /api/workspaces/:id/take-over', { params: { id: user.workspaceId }, body });

  it('only to whom it is offered, and then outlives its first owner', async () => {
    const { owner, editor, save } = await approvalTeam(app);
    const viewer = await join(owner, await app.newUser(), 'viewer');
    const post = await save(owner);
    await offer(owner, viewer);
    await offer(owner, editor);
    expect((await take(viewer)).body.code).toBe('no_offer');
    await editor.call('POST /api/workspaces/:id/decline', { params: { id: editor.workspaceId } });
    expect((await take(editor)).body.code).toBe('no_offer');
    await offer(owner, editor);
    await owner.call('DELETE /api/team/offer');
    expect((await take(editor)).body.code).toBe('no_offer');

    await offer(owner, editor);
    const both = await Promise.all([take(editor), take(editor)]);
    expect(both.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect((await editor.call('GET /api/team')).members.map(({ role }) => role)).toEqual([
      'editor',
      'owner',
      'viewer',
    ]);
    expect((await owner.call('GET /api/workspaces')).workspaces).toMatchObject([
      { role: 'editor' },
      { role: 'owner' },
    ]);
    expect(await mailsOf(viewer)).toContain('Test Editor now owns Test Apiary');

    await owner.call('POST /api/account/delete', { body: { password: PASSWORD } });
    expect(await editor.posts()).toMatchObject([{ id: post.id, status: 'scheduled' }]);
  });

  it('to a plan with no room only once its new owner has been warned', async () => {
    const { owner, editor, save } = await approvalTeam(app);
    await save(owner);
    await putOnPlan(app, editor, 'solo');
    await offer(owner, editor);
    expect(await take(editor)).toMatchObject({ status: 402, body: { limit: { name: 'workspaces' } } });
    expect((await take(editor, { anyway: true })).status).toBe(200);
    expect((await editor.posts())[0].deliveries[0].holds).toEqual(['plan']);
  });
});
