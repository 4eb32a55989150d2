import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generationRequest } from '../../src/contract/generation.ts';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { spendCaps } from '../../src/server/features/billing/spend-tables.ts';
import { posts } from '../../src/server/features/posts/tables.ts';
import { readRunRequest } from '../../src/server/features/runs/read-request.ts';
import { startRun } from '../../src/server/features/runs/start-run.ts';
import { workspacesOf } from '../../src/server/features/workspaces/workspaces.ts';
import { upkeep } from '../../src/server/workflows/upkeep/upkeep.ts';
import { testApp } from '../support/app.ts';
import { putOnPlan } from '../support/plans.ts';
import { standaloneSandbox } from '../support/standalone-sandbox.ts';

const HONEY = 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week';
const ORDER = { instruction: HONEY, platforms: ['Facebook'], mediaOption: 'manual', postsPerDay: 1, days: 3 };
const PATIENTLY = { timeout: 30_000 };
const provider = standaloneSandbox();
const app = testApp();

function handleOf(user, id: string) {
  const params = { id };
  return {
    view: () => user.call('GET /api/runs/:id', { params }),
    posts: async (query = {}) => (await user.call('GET /api/runs/:id/posts', { params, query })).posts,
    send: (action: string, body = {}) => user.call(`POST /api/runs/:id/${action}`, { params, body }),
  };
}
const start = async (user, details = {}) =>
  handleOf(user, (await user.call('POST /api/runs', { body: { ...ORDER, ...details } })).id);
const write = () => app.runJobs('write-run');
const edit = (user, { id }, body) => user.attempt('PUT /api/generated-posts/:id', { params: { id }, body });
const revise = (user, { id }, body) =>
  user.attempt('POST /api/generated-posts/:id/revise', { params: { id }, body });
const used = async (user) => (await user.call('GET /api/usage')).usage.aiPosts.used;
const script = (...steps: object[]) => provider.send('ai', { provider: 'llamacpp', steps });
const calls = async (count: number) =>
  vi.waitFor(async () => expect(await provider.send('ai/llamacpp')).toHaveLength(count), PATIENTLY);

describe('from templates', () => {
  it('plans 450 posts by default, and previews one for each platform', async () => {
    const user = await app.newUser();
    const run = await start(user, {
      platforms: ['X', 'Facebook', 'Instagram'],
      postsPerDay: undefined,
      days: undefined,
      preview: true,
    });
    expect(await run.view()).toMatchObject({ writing: true, counts: { waiting: 3, planned: 447 } });
    await write();
    expect(await run.view()).toMatchObject({ writing: false, stop: null, writers: [{ kind: 'templates' }] });
    expect((await run.posts()).map(({ scheduledTime }) => scheduledTime)).toEqual(
      Array(3).fill(app.in(4 * HOUR)),
    );
    expect(await run.posts({ network: 'x' })).toHaveLength(1);
    expect(await run.posts({ type: 'event' })).toEqual([]);
  });

  it('refuses a plan that is too large', async () => {
    const body = { ...ORDER, postsPerDay: 48, days: 366 };
    expect((await (await app.newUser()).attempt('POST /api/runs', { body })).body.message).toContain(
      '17,568 posts',
    );
  });

  it('stops at the allowance, and fills with free repeats if asked, never on X', async () => {
    const user = await app.newUser();
    await putOnPlan(app, user, 'starter');
    const run = await start(user, {
      instruction: 'Baringo honey, KES 850',
      platforms: ['X', 'Facebook'],
      days: 6,
      preview: true,
    });
    await write();
    await run.send('resume');
    await write();
    expect(await run.view()).toMatchObject({
      stop: { kind: 'plan_limit' },
      ideas: { unsaved: 5, planned: 1 },
      counts: { unsaved: 10, planned: 2 },
    });
    expect((await user.attempt('POST /api/runs', { body: ORDER })).status).toBe(402);

    await run.send('resume', { allowRepeats: true });
    await write();
    expect(await run.posts({ network: 'facebook' })).toHaveLength(6);
    expect((await run.view()).shortfalls).toMatchObject([{ network: 'x' }]);
    expect(await used(user)).toBe(5);
  });

  it('schedules what was edited, once, without what was dropped or refused', async () => {
    const user = await app.newUser();
    await user.connect('X');
    const run = await start(user, { platforms: ['X'], days: 4 });
    await write();
    const [tooLong, edited, dropped, regenerated] = await run.posts();
    await edit(user, tooLong, { text: 'a'.repeat(281) });
    await edit(user, edited, { text: '**Mine**, as typed', scheduledTime: '2027-01-20T10:00' });
    await edit(user, dropped, { dropped: true });
    const { text } = (await revise(user, regenerated, { change: { kind: 'regenerate' } })).body;
    expect(text).not.toBe(regenerated.text);
    expect(await used(user)).toBe(5);

    const refused = [expect.stringContaining('Too long for X')];
    expect(await run.send('schedule')).toEqual({ scheduled: 2, unapproved: 0, drafts: 0, refused, left: 0 });
    expect(await run.send('schedule', { skip: 1 })).toMatchObject({ scheduled: 0, refused: [] });
    expect((await user.posts()).map(({ postText }) => postText)).toEqual([text, '**Mine**, as typed']);
    expect(await run.posts({ show: 'attention' })).toMatchObject([{ id: tooLong.id, problem: refused[0] }]);
    expect((await edit(user, edited, { text: 'Late' })).status).toBe(409);
  });

  it('draws the poster again for a translation, unless the user chose the picture', async () => {
    const user = await app.newUser();
    const run = await start(user, { mediaOption: 'auto', days: 2 });
    await write();
    const [, question] = await run.posts();
    const translate = async (language: string) =>
      (await revise(user, question, { change: { kind: 'translate', language } })).body.attachments[0];
    const redrawn = await translate('sw');
    expect(redrawn.altText).not.toBe(question.attachments[0].altText);
    await edit(user, question, { media: [redrawn.id] });
    expect((await translate('en')).id).toBe(redrawn.id);
  });

  it('moves overdue posts to the end only when asked', async () => {
    const user = await app.newUser();
    const run = await start(user, { days: 2, startTime: '2027-01-04T10:00' });
    await write();
    app.advance(3 * HOUR);
    expect((await run.send('schedule')).refused).toEqual([expect.stringContaining('in the past')]);
    await run.send('schedule', { moveOverdue: true });
    expect((await run.posts())[0]).toMatchObject({
      saved: 'draft',
      scheduledTime: '2027-01-06T07:00:00.000Z',
    });
  });

  it("keeps a campaign's slots, and what analytics needs after the run is pruned", async () => {
    const user = await app.newUser();
    const { db } = app.services;
    const [workspace] = await workspacesOf(db, (await user.call('GET /api/auth/profile')).id);
    await user.connect('Facebook');
    const channelIds = [(await user.call('GET /api/platforms')).channels[0].id];
    const campaignId = randomUUID();
    const order = await readRunRequest(
      app.services,
      workspace,
      generationRequest.parse({ ...ORDER, mediaOption: 'auto', postType: 'event' }),
    );
    const targets = [{ network: 'facebook', channelIds }];
    const steps = [1, 2].map((days) => ({ time: new Date(app.in(days * DAY)), targets, phase: 'launch' }));
    const run = handleOf(user, await startRun(app.services, workspace, { ...order, steps, campaignId }));
    await write();
    const [first, second] = await run.posts();
    expect(first).toMatchObject({ channelIds, scheduledTime: app.in(DAY) });
    await user.save(first);

    app.advance(20 * DAY);
    await upkeep(app.services);
    expect((await user.request(second.media)).status).toBe(200);
    app.advance(11 * DAY);
    await upkeep(app.services);
    expect(await user.call('GET /api/runs')).toEqual([]);
    expect((await user.request(second.media)).status).toBe(404);
    expect(await db.select().from(posts).where(eq(posts.campaignId, campaignId))).toMatchObject([
      { angle: first.angle, type: 'event', generatedPostId: first.id },
    ]);
  });
});

describe('with a model', () => {
  const withModel = () =>
    app.restart({
      AI_PROVIDER: 'llamacpp',
      AI_BASE_URL: `${provider.origin}/sandbox/ai/llamacpp/v1`,
      AI_RETRIES: '0',
    });
  const TOAST = { text: 'Looking for golden honey to spread on warm toast?' };
  const TEA = { text: 'What do you like most about honey in your evening tea?' };

  it('keeps what was written through a restart and a cancel, and charges for nothing else', async () => {
    await withModel();
    const user = await app.newUser();
    await script(TOAST, { connection: 'hang' });
    const run = await start(user);
    const stop = new AbortController();
    const worker = app.runJobs('write-run', stop.signal);
    await calls(2);
    expect(await run.posts()).toHaveLength(1);
    stop.abort();
    await worker;
    await withModel();

    await script(TEA, { connection: 'hang' });
    const writing = write();
    await calls(2);
    await run.send('cancel');
    await writing;
    const view = await run.view();
    expect(view).toMatchObject({
      writing: false,
      stop: { kind: 'cancelled' },
      counts: { unsaved: 2, planned: 1 },
    });
    expect(view.tokens.output).toBeGreaterThan(0);
    expect(await used(user)).toBe(2);
  });

  it(
    'is taken over when its worker goes silent, whose late work is then refused',
    { tags: 'postgres' },
    async () => {
      await withModel();
      const user = await app.newUser();
      await script({ connection: 'hang' });
      const run = await start(user, { days: 1 });
      const silent = write();
      await calls(1);
      await script(TOAST);
      await app.missHeartbeats('write-run');
      await Promise.all([write(), silent]);
      expect(await run.posts()).toHaveLength(1);
      expect(await used(user)).toBe(1);
    },
  );

  it('says that the model is down, and writes free templates only when asked', async () => {
    const user = await app.newUser();
    await script(TOAST, { error: 'server-error' });
    const run = await start(user);
    await write();
    expect(await run.view()).toMatchObject({
      stop: { kind: 'model_down' },
      counts: { unsaved: 1, planned: 2 },
    });
    await run.send('resume', { useTemplates: true });
    await write();
    expect((await run.posts()).map(({ writer }) => writer.kind)).toEqual(['ai', 'templates', 'templates']);
    expect(await used(user)).toBe(1);
  });

  it("stops at the operator's cap without calling the model", async () => {
    const user = await app.newUser();
    await app.services.db.insert(spendCaps).values({ tier: 'business', service: 'ai', micros: 0 });
    onTestFinished(async () => {
      await app.services.db.delete(spendCaps);
    });
    await script(TOAST);
    const run = await start(user);
    await write();
    expect(await run.view()).toMatchObject({ stop: { kind: 'budget' }, counts: { planned: 3 } });
    await calls(0);
    await run.send('resume', { useTemplates: true, preview: true });
    await write();
    expect(await run.posts()).toHaveLength(1);
    expect(await used(user)).toBe(0);
  });

  it('gives up after three failures in a row, which earn no free templates', async () => {
    const user = await app.newUser();
    await script({ ending: 'refusal', times: 9 });
    const run = await start(user, { days: 5 });
    await write();
    expect(await run.view()).toMatchObject({
      stop: { kind: 'unusable' },
      shortfalls: [{ count: 3, reason: 'The AI model declined to write this.' }],
    });
    await run.send('resume', { useTemplates: true });
    await write();
    expect(await used(user)).toBe(5);
  });
});
