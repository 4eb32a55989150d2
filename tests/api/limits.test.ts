// @module-tag postgres
import { describe, expect, it } from 'vitest';
import type { Tier } from '../../src/domain/billing/plans.ts';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { checkAllowance, reserve } from '../../src/server/features/billing/allowance.ts';
import { requireFeature } from '../../src/server/features/billing/limits.ts';
import { inTransaction } from '../../src/server/features/services.ts';
import { createWorkspace } from '../../src/server/features/workspaces/workspaces.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { times } from '../support/at-once.ts';
import { uploadForm } from '../support/client.ts';
import { billingRound, newPayer } from '../support/payments.ts';
import { picture } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';
import { join } from '../support/team.ts';

const app = testApp();
const image = await picture(64, 64).jpeg().toBuffer();
const FEBRUARY = '2027-01-31T21:00:00.000Z';

async function userOn(tier: Tier, days?: number) {
  const user = await app.newUser();
  await putOnPlan(app, user, tier, days);
  const { userId: id, workspaceId } = await user.whoAmI();
  return { ...user, id, workspaceId, claim: { workspaceId, allowance: 'aiPosts' as const } };
}

const usage = async (user) => (await user.call('GET /api/usage')).usage;
const tally = (answers: { status: number }[]) =>
  [200, 402].map((wanted) => answers.filter(({ status }) => status === wanted).length);
const upload = (user, count = 1, bytes: Uint8Array | string = image) =>
  user.attempt('POST /api/media/upload', {
    body: uploadForm(...Array.from({ length: count }, (): [string, typeof bytes] => ['jar.jpg', bytes])),
  });
const generate = (user, count: number) =>
  user.attempt('POST /api/generate-posts', {
    body: {
      instruction: 'Pure Baringo honey, KES 850',
      platforms: ['Twitter'],
      mediaOption: 'manual',
      count,
    },
  });
const save = (user, body) => user.attempt('POST /api/save-post', { body });

describe('an allowance', () => {
  it('gives five AI posts to twenty parallel requests', async () => {
    const user = await userOn('starter');
    const answers = await times(20, () => generate(user, 1));
    expect(tally(answers)).toEqual([5, 15]);
    expect(answers.find(({ status }) => status === 402).body).toEqual({
      success: false,
      code: 'plan_limit',
      message:
        'The Starter plan includes 5 AI posts a month. You have reached that limit. It resets on 1 February. Solo includes 15 AI posts a month.',
      limit: { name: 'aiPosts', plan: 'starter', max: 5, used: 5, resetsAt: FEBRUARY, liftedBy: 'solo' },
    });
  });

  it('grants part of a batch, and takes nothing for work that is rolled back', async () => {
    const { claim, ...user } = await userOn('starter');
    await expect(reserve(app.services, { ...claim, count: 20 })).rejects.toMatchObject({
      limit: { used: 0, liftedBy: 'creator' },
    });
    expect(await checkAllowance(app.services, { ...claim, count: 20, partial: true })).toBe(5);
    await reserve(app.services, { ...claim, count: 3 });
    const failing = inTransaction(app.services, async (services) => {
      await reserve(services, { ...claim, count: 2 });
      throw new Error('The work failed');
    });
    await expect(failing).rejects.toThrow('The work failed');
    expect((await usage(user)).aiPosts).toEqual({ used: 3, limit: 5, resetsAt: FEBRUARY });
  });

  it("is shared by an owner's workspaces", async () => {
    const { id, claim } = await userOn('creator');
    const second = await createWorkspace(app.services, id, 'Second brand');
    await reserve(app.services, { ...claim, count: 28 });
    const rest = await checkAllowance(app.services, {
      ...claim,
      workspaceId: second.id,
      count: 9,
      partial: true,
    });
    expect(rest).toBe(2);
  });

  it("is the owner's for a teammate too, who is sent to the owner and not to the checkout", async () => {
    const owner = await userOn('creator');
    const editor = await join(owner, await userOn('starter'), 'editor');
    await reserve(app.services, { ...owner.claim, count: 29 });
    expect((await generate(editor, 1)).status).toBe(200);
    expect((await editor.call('GET /api/billing')).usage.aiPosts.used).toBe(0);

    await putOnPlan(app, editor, 'business');
    const [hers, theirs] = [(await generate(owner, 1)).body, (await generate(editor, 1)).body];
    expect(hers.limit).not.toHaveProperty('askOwner');
    expect(theirs).toMatchObject({
      message: `${hers.message} Only the workspace's owner can change its plan.`,
      limit: { plan: 'creator', used: 30, liftedBy: 'business', askOwner: true },
    });

    await putOnPlan(app, editor, 'starter');
    const ownRefusal = await editor.attempt('POST /api/workspaces', { body: { name: 'My own' } });
    expect(ownRefusal.status).toBe(402);
    expect(ownRefusal.body.limit.askOwner).toBeUndefined();
  });

  it('is not spent by the trial or a higher plan, but is by a lower one', async () => {
    const user = await app.newUser();
    await generate(user, 6);
    await putOnPlan(app, user, 'business');
    await generate(user, 6);
    await putOnPlan(app, user, 'starter');
    await generate(user, 2);
    await putOnPlan(app, user, 'solo');
    expect((await user.call('GET /api/billing')).usage.aiPosts).toMatchObject({ used: 2, limit: 15 });
  });
});

it('names the plan that a missing feature comes with', async () => {
  const { workspaceId } = await userOn('creator');
  await requireFeature(app.services, workspaceId, 'calendar');
  await expect(requireFeature(app.services, workspaceId, 'campaigns')).rejects.toMatchObject({
    status: 402,
    message: 'The campaign planner is not part of the Creator plan. It comes with Business.',
  });
});

describe('images', () => {
  it('on Starter are five at once, even for twenty parallel uploads, and deleting makes room', async () => {
    const user = await userOn('starter');
    expect(tally(await times(20, () => upload(user)))).toEqual([5, 15]);
    const files = await user.call('GET /api/media');
    expect(files).toHaveLength(5);

    await user.call('DELETE /api/media/:id', { params: { id: files[0].id } });
    expect((await upload(user, 2)).body.message).toContain('This needs 2, and you have 1 left.');
    expect((await upload(user)).status).toBe(200);
  });

  it('on Solo count additions: a bad file costs nothing, and deleting gives nothing back', async () => {
    const user = await userOn('solo');
    expect((await upload(user, 1, 'not a picture')).body.success).toBe(false);
    const [file] = (await upload(user, 2)).body.media;
    await user.call('DELETE /api/media/:id', { params: { id: file.id } });
    expect((await usage(user)).images).toEqual({ used: 2, limit: 30, resetsAt: FEBRUARY });
  });
});

describe('platforms', () => {
  it('are distinct networks, and disconnecting makes room', async () => {
    const user = await userOn('starter');
    await user.connect('Facebook');
    expect(await user.connect('Facebook')).toMatchObject({ connected: 'facebook' });
    const refused = await user.attempt('POST /api/platforms/connect', { body: { platform: 'X' } });
    expect(refused).toMatchObject({ status: 402, body: { limit: { liftedBy: 'solo' } } });
    const byLink = await user.request('/api/twitter/auth/twitter', { headers: { accept: 'text/html' } });
    expect(byLink.headers.get('location')).toBe('/manageplatforms?failed=x&reason=plan');

    await user.call('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } });
    expect(await user.connect('X')).toMatchObject({ connected: 'x' });
  });

  it('cannot be passed by finishing several consents at once', async () => {
    const user = await userOn('solo');
    const returns = [];
    for (const name of ['Facebook', 'Instagram', 'X', 'TikTok', 'YouTube'])
      returns.push(await user.consent(name));
    const landings = await Promise.all(returns.map((url) => user.request(url)));
    expect(landings.filter(({ headers }) => headers.get('location').endsWith('reason=plan'))).toHaveLength(3);
    expect((await user.call('GET /api/platforms')).platforms).toHaveLength(2);
  });
});

// These move the clock, so they come last.
describe('as time passes', () => {
  it('Starter auto-schedules one post a week, and any number at picked times', async () => {
    const user = await userOn('starter');
    await user.connect('X');
    const posts = (await generate(user, 5)).body.posts.map((post) => ({ ...post, idempotencyKey: post.id }));
    const answers = await Promise.all(posts.map((post) => save(user, post)));
    expect(tally(answers)).toEqual([1, 4]);
    const [second, third] = posts.filter((_, index) => answers[index].status === 402);

    const saved = posts[answers.findIndex(({ status }) => status === 200)];
    expect((await save(user, saved)).status).toBe(200);
    const { body } = await save(user, { ...second, scheduledTime: undefined });
    expect(body.message).toContain('It resets on 11 January. You can still pick a time');
    expect((await save(user, { ...second, scheduledTime: app.in(9 * DAY) })).status).toBe(200);

    app.advance(Date.parse(body.limit.resetsAt) - app.now().getTime() - 1);
    expect((await save(user, { ...third, scheduledTime: undefined })).status).toBe(402);
    app.advance(1);
    expect((await save(user, { ...third, scheduledTime: undefined })).status).toBe(200);
  });

  it('a month starts again at midnight in Nairobi', async () => {
    const user = await userOn('starter');
    await generate(user, 5);
    app.advance(Date.parse(FEBRUARY) - app.now().getTime() - 1);
    expect((await generate(user, 1)).status).toBe(402);
    app.advance(1);
    expect((await generate(user, 1)).status).toBe(200);
  });

  it('a lapse holds what is over the limit, the user picks, and a plan brings it all back', async () => {
    const user = await userOn('creator', 1);
    const posts = [];
    for (const platform of ['Facebook', 'X']) {
      await user.connect(platform);
      app.advance(HOUR);
      posts.push(await user.save({ platform, text: uniqueText(), scheduledTime: app.in(5 * DAY) }));
    }
    await upload(user, 6);
    const holds = () => Promise.all(posts.map(async ({ id }) => (await user.post(id)).deliveries[0].holds));
    const copies = () =>
      Promise.all(posts.map(async ({ postText }) => (await app.sandbox.copiesOf(postText)).length));
    const pick = (...platforms: string[]) =>
      user.attempt('PUT /api/platforms/active', { body: { platforms } });

    await billingRound(app, 3 * DAY);
    expect(await holds()).toEqual([[], []]);
    await billingRound(app, DAY);
    expect(await holds()).toEqual([[], ['plan']]);
    expect(JSON.stringify(await user.call('GET /api/notices'))).toContain('Posts to X are on hold');
    expect((await usage(user)).images).toMatchObject({ used: 6, limit: 5 });

    expect((await pick('X', 'Facebook')).status).toBe(402);
    expect((await pick('TikTok')).status).toBe(409);
    await pick('X');
    expect(await holds()).toEqual([['plan'], []]);
    await app.runFor(DAY + HOUR);
    expect(await copies()).toEqual([0, 1]);

    await putOnPlan(app, user, 'solo');
    await app.runDue();
    expect(await copies()).toEqual([1, 1]);
  });

  it('a payment that only the worker hears of frees the held posts at once', async () => {
    const user = await newPayer(app);
    await user.grant('creator', app.in(DAY));
    for (const platform of ['Facebook', 'X']) await user.connect(platform);
    await billingRound(app, 5 * DAY);
    const heldCount = async () =>
      (await user.call('GET /api/platforms')).channels.filter(({ heldByPlan }) => heldByPlan).length;
    await app.runJobs('apply-plan-change');
    expect(await heldCount()).toBe(1);

    await user.start();
    await user.answer(0, 'never');
    app.advance(HOUR);
    await app.runScheduled('check-payments');
    await app.runJobs('apply-plan-change');
    expect(await heldCount()).toBe(0);
  });

  it('no way of scheduling reaches a held platform', async () => {
    const user = await userOn('solo');
    await user.connect('Facebook');
    await user.connect('X');
    await user.call('PUT /api/platforms/active', { body: { platforms: ['Facebook'] } });
    await putOnPlan(app, user, 'starter');
    await user.connect('X');
    const text = uniqueText();
    const { body } = await save(user, { platform: 'X', text, scheduledTime: app.in(0) });
    expect(body.message).toContain('Saved, but held.');

    const params = { id: body.post.id };
    const copy = (await user.call('POST /api/posts/:id/duplicate', { params })).post;
    await user.call('POST /api/posts/:id/cancel', { params });
    await user.call('POST /api/posts/:id/schedule', { params, body: {} });
    await user.call('POST /api/posts/bulk', { body: { action: 'schedule', ids: [copy.id] } });
    await app.runDue();
    expect((await user.posts()).map(({ deliveries }) => deliveries[0].holds)).toEqual([['plan'], ['plan']]);
    expect(await app.sandbox.copiesOf(text)).toEqual([]);

    await user.call('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } });
    expect((await user.post(copy.id)).deliveries[0].holds).toEqual([]);
  });

  it('BILLING=off lifts every limit and hold', async () => {
    const user = await userOn('solo');
    await user.connect('Facebook');
    await user.connect('X');
    await putOnPlan(app, user, 'starter');
    const held = async () => (await user.channels()).filter((one) => one.heldByPlan);
    expect(await held()).toHaveLength(1);

    await app.restart({ BILLING: 'off' });
    await billingRound(app, 0);
    expect(await held()).toEqual([]);
    expect((await upload(user, 6)).status).toBe(200);
    expect((await generate(user, 6)).body.posts).toHaveLength(6);
    const { features, usage: meters } = await user.call('GET /api/usage');
    expect(Object.values(features)).not.toContain(false);
    expect(Object.values<any>(meters).filter(({ limit }) => limit !== null)).toEqual([]);
  });
});
