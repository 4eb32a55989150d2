import { stat } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { collectNow } from '../../src/server/features/analytics/collector/collect.ts';
import { holdForReview } from '../../src/server/features/billing/settle.ts';
import { recordAiPicture, recordAiText } from '../../src/server/features/billing/spend.ts';
import { getPayment } from '../../src/server/features/billing/views.ts';
import { liftCostHolds } from '../../src/server/features/publishing/cost-holds.ts';
import { recordWorkerSeen } from '../../src/server/infra/health.ts';
import { socketAddress } from '../../src/server/infra/local-socket.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newOperator, runAdmin } from '../support/operator.ts';
import { newPayer } from '../support/payments.ts';
import { putOnPlan } from '../support/plans.ts';
import { standaloneSandbox } from '../support/standalone-sandbox.ts';

const provider = standaloneSandbox();
const app = testApp({ AI_INPUT_USD_PER_MILLION: '2', AI_OUTPUT_USD_PER_MILLION: '10' });
let operator;
beforeAll(async () => void (operator = await newOperator(app)));

const list = async (what: string, query = {}) =>
  (await operator.call(`GET /api/admin/${what}`, { query })).rows;
const customer = ({ userId: id }) => operator.call('GET /api/admin/customers/:id', { params: { id } });

describe('chapisha admin', () => {
  it('grants, lists and revokes while the server runs', async () => {
    const user = await app.newUser();
    const status = async () => (await user.attempt('GET /api/admin/status')).status;
    expect(await runAdmin(app, 'grant', user.email.toUpperCase())).toContain('is now an operator');
    expect(await runAdmin(app, 'grant', user.username)).toContain('is already an operator');
    expect(await status()).toBe(200);
    expect(await runAdmin(app, 'list')).toMatch(user.email);
    await runAdmin(app, 'revoke', user.username);
    expect(await status()).toBe(403);
    expect((await list('audit')).slice(0, 2)).toMatchObject([
      { actor: null, action: 'Revoked operator access', customer: { username: user.username } },
      { action: 'Granted operator access' },
    ]);
  });

  it('names what is wrong', async () => {
    await expect(runAdmin(app, 'grant', 'nobody')).rejects.toThrow('No account is called "nobody"');
    await expect(runAdmin(app, 'promote')).rejects.toThrow('Usage: chapisha admin');
  });

  it.runIf(!process.env.TEST_DATABASE_URL)('uses a socket that only its owner can open', async () => {
    const { mode } = await stat(await socketAddress(app.services.config.DATA_DIR));
    expect(mode & 0o777).toBe(0o600);
  });
});

describe('customers and payments', () => {
  it('shows services, the worker, plans and takings', async () => {
    await (await newPayer(app)).pay();
    const status = await operator.call('GET /api/admin/status');
    expect(status).toMatchObject({
      worker: { up: false, seenAt: null },
      customers: { creator: 1, trial: 2, starter: 0 },
      takings: { live: 0, sandbox: 1500 },
    });
    expect(Object.fromEntries(status.services.map(({ name, mode }) => [name, mode]))).toMatchObject({
      X: 'sandbox',
      'M-Pesa': 'sandbox',
      'Community link': 'off',
    });
    await recordWorkerSeen(app.services.db, app.now());
    expect((await operator.call('GET /api/admin/status')).worker.up).toBe(true);
  });

  it('grants a plan with a reason, and keeps the trail', async () => {
    const user = await newPayer(app, { company: '100% Honey' });
    const change = (body) =>
      operator.attempt('POST /api/admin/customers/:id/plan', { params: { id: user.userId }, body });
    const grant = { plan: 'solo', until: '2027-03-31', reason: 'Paid by bank transfer' };
    for (const bad of [{ reason: ' ' }, { until: '' }, { until: '2027-01-03' }, { until: '2099-01-01' }])
      expect((await change({ ...grant, ...bad })).status).toBe(400);

    await change(grant);
    expect(await user.billing()).toMatchObject({ plan: 'solo', paidUntil: '2027-03-31T20:59:59.000Z' });
    for (const query of [{ plan: 'solo' }, { search: '%' }])
      expect(await list('customers', query)).toMatchObject([{ id: user.userId, plan: 'solo' }]);
    expect(await list('customers', { plan: 'business' })).toEqual([]);
    await change({ plan: 'starter', reason: 'It bounced' });
    expect(await list('audit', { customer: user.userId })).toMatchObject([
      { action: 'Changed the plan from Solo until 31 March 2027 to Starter', reason: 'It bounced' },
      { action: 'Changed the plan from a trial to Solo until 31 March 2027', actor: operator.username },
    ]);
  });

  it('shows each period, and keeps or names the lower one that a grant would replace', async () => {
    const user = await newPayer(app);
    await user.pay({ plan: 'business' });
    await user.pay({ plan: 'solo', billing: 'yearly' });
    expect((await customer(user)).periods).toMatchObject([
      { plan: 'business', until: '2027-02-04T06:00:00.000Z' },
      { plan: 'solo', until: '2028-02-04T06:00:00.000Z' },
    ]);
    for (const keepLower of [true, false]) {
      const body = { plan: 'business', until: '2027-02-11', keepLower, reason: 'An outage' };
      await operator.call('POST /api/admin/customers/:id/plan', { params: { id: user.userId }, body });
    }
    const extended = 'Business until 11 February 2027, then Solo until 11 February 2028';
    expect((await list('audit', { customer: user.userId })).map(({ action }) => action)).toEqual([
      `Changed the plan from ${extended} to Business until 11 February 2027`,
      `Changed the plan from Business until 4 February 2027, then Solo until 4 February 2028 to ${extended}`,
    ]);
  });

  it('gives a readable error when an export fails before its first row', async () => {
    await app.rows(sql`alter table payments rename to payments_away`);
    onTestFinished(async () => {
      await app.rows(sql`alter table payments_away rename to payments`);
    });
    const answer = await operator.request('/api/admin/payments.csv', {
      headers: { 'accept-encoding': 'gzip' },
    });
    expect(await answer.json()).toMatchObject({ code: 'internal' });
  });

  it('finds payments, and exports them with names as text', async () => {
    const user = await newPayer(app, { fullName: '=SUM(1,2)' });
    const { id } = await user.pay({ plan: 'solo' });
    expect(await list('payments', { search: user.phone.replace('254', '0') })).toMatchObject([{ id }]);
    expect(await list('payments', { month: '2026-12' })).toEqual([]);

    const file = await operator.request(`/api/admin/payments.csv?month=2027-01&customer=${user.userId}`);
    expect(file.headers.get('content-disposition')).toContain('payments-2027-01.csv');
    expect((await file.text()).trim().split('\r\n')).toEqual([
      expect.stringMatching(/^Started \(EAT\),Paid/),
      expect.stringMatching(/^2027-01-04 09:00,.*,paid,yes,.*,"'=SUM\(1,2\)[^"]*",.*,Solo,monthly,750,/),
    ]);
  });

  it('accepts a payment in review once', async () => {
    const user = await newPayer(app);
    const params = await user.start();
    await holdForReview(app.services, await getPayment(app.services, user.userId, params.id), 'Wrong amount');
    expect(await list('payments', { status: 'check' })).toMatchObject([{ id: params.id }]);

    const body = { reason: 'It is on the statement', mpesaReceipt: 'tst0000001' };
    const accept = () => operator.attempt('POST /api/admin/payments/:id/accept', { params, body });
    const answers = await Promise.all([accept(), accept()]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect((await user.billing()).plan).toBe('creator');
    expect(await list('audit', { customer: user.userId })).toMatchObject([{ reason: body.reason }]);
  });
});

describe('costs', () => {
  const NONE = { ai: null, x: null };
  const capSolo = (solo: object) =>
    operator.call('PUT /api/admin/caps', {
      body: { starter: NONE, solo: { ...NONE, ...solo }, creator: NONE, business: NONE },
    });
  const withLink = () => `${uniqueText()} shop.co.ke`;

  async function onX(tier) {
    const user = await newPayer(app);
    await putOnPlan(app, user, tier);
    await user.connect('X');
    const send = (text: string, options = {}) =>
      user.save({ platform: 'X', text, options, scheduledTime: app.in(MINUTE) });
    const statuses = async () => (await user.posts()).map(({ status }) => status).toSorted();
    return { ...user, send, statuses };
  }

  it("counts X's posts, links and threads once, and its reads once a day", async () => {
    const user = await onX('creator');
    await app.sandbox.fault('x', 'rate-limit');
    await user.send(uniqueText());
    await user.send(uniqueText(), { thread: [withLink()] });
    await app.runFor(HOUR);
    for (let round = 0; round < 2; round += 1) {
      await collectNow(app.services);
      app.advance(3 * HOUR);
    }
    expect((await customer(user)).costs.filter(({ count }) => count > 0)).toEqual([
      { item: 'x_post', count: 1, usd: 0.015 },
      { item: 'x_link_post', count: 1, usd: 0.215 },
      { item: 'x_read', count: 3, usd: 0.02 },
    ]);
    expect((await list('customers', { sort: 'cost' }))[0]).toMatchObject({ id: user.userId, xUsd: 0.25 });
  });

  it('holds what would pass the cap, and sends it when there is room', async () => {
    await capSolo({ x: 0.45 });
    const user = await onX('solo');
    for (let saved = 0; saved < 5; saved += 1) await user.send(withLink());
    await app.runFor(MINUTE);
    await user.send(uniqueText());
    await liftCostHolds(app.services);
    await app.runFor(MINUTE);
    expect(await user.statuses()).toEqual(['held', 'held', 'held', 'published', 'published', 'published']);
    expect((await customer(user)).xUsd).toBe(0.425);
    expect((await user.call('GET /api/notices')).map(({ title }) => title)).toEqual(['A post to X is held']);

    await capSolo({ x: 0.65 });
    await app.runDue();
    expect((await user.statuses()).filter((status) => status === 'held')).toHaveLength(2);
    await putOnPlan(app, user, 'creator');
    await liftCostHolds(app.services);
    await app.runDue();
    expect(new Set(await user.statuses())).toEqual(new Set(['published']));
    expect((await list('audit'))[0].action).toBe("Changed Solo's X cap from $0.45 to $0.65");
  });

  it("stops reading X's figures at the cap, and says so once", async () => {
    await capSolo({ x: 0.025 });
    const user = await onX('solo');
    await user.send(uniqueText());
    async function spentAfterAnHour() {
      await app.runFor(HOUR);
      await collectNow(app.services);
      return (await customer(user)).xUsd;
    }
    expect(await spentAfterAnHour()).toBe(0.025);
    expect(await spentAfterAnHour()).toBe(0.025);
    expect(await user.call('GET /api/notices')).toMatchObject([{ title: 'Your X figures are paused' }]);
    await capSolo({ x: 1 });
    expect(await spentAfterAnHour()).toBe(0.03);
  });

  it('stops calling the model at the AI cap, until the month ends', async () => {
    await app.restart({ AI_PROVIDER: 'llamacpp', AI_BASE_URL: `${provider.origin}/sandbox/ai/llamacpp/v1` });
    operator = await newOperator(app);
    expect((await operator.call('GET /api/admin/status')).uncapped).toEqual(['ai']);
    const user = await newPayer(app);
    await putOnPlan(app, user, 'solo');
    const write = (useTemplates = false) =>
      user.attempt('POST /api/generate-posts', {
        body: { instruction: 'Honey, KES 850', platforms: ['Facebook'], mediaOption: 'manual', useTemplates },
      });
    const spent = async () => (await customer(user)).aiUsd;

    await write();
    const ai = await spent();
    expect(ai).toBeGreaterThan(0);
    await capSolo({ ai });
    const { usage } = await user.billing();
    expect(await write()).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining('AI budget') },
    });
    expect((await write(true)).status).toBe(200);
    expect(await spent()).toEqual(ai);
    expect((await user.billing()).usage).toEqual(usage);
    await expect(capSolo({ ai: -1 })).rejects.toThrow('A cap is from 0');
    app.advance(28 * DAY);
    await write();
    expect(await spent()).toBeGreaterThan(0);
  });

  it('prices tokens and pictures from the settings, unless the provider states a cost', async () => {
    const user = await newPayer(app);
    const { workspaceId: id } = await user.whoAmI();
    await recordAiPicture(app.services, id);
    await recordAiText(app.services, id, { inputTokens: 1000, outputTokens: 500 });
    expect((await customer(user)).aiUsd).toBe(0.06);
    await recordAiText(app.services, id, { inputTokens: 1000, outputTokens: 500, costUsd: 0.5 });
    expect((await customer(user)).aiUsd).toBe(0.56);
  });
});

it('finds a shop by its address, and takes it down until that is lifted', async () => {
  const user = await app.newUser();
  const body = { address: 'too-good', website: 'example.com', published: true };
  await user.call('PUT /api/shop', { body });
  const [{ id: userId }] = await list('customers', { search: 'too-good' });
  const [{ workspaceId: id }] = (await customer({ userId })).shops;
  const set = (takenDown) =>
    operator.call('PUT /api/admin/shops/:id', { params: { id }, body: { takenDown } });

  await set(true);
  expect((await user.request('/shop/too-good')).status).toBe(404);
  expect(await user.call('GET /api/shop')).toMatchObject({ website: '', takenDown: true });
  for (const again of [{ published: true }, { website: 'example.com' }])
    expect((await user.attempt('PUT /api/shop', { body: again })).body.code).toBe('taken_down');
  expect((await list('audit'))[0].action).toBe('Took down /shop/too-good and https://example.com/');

  await set(false);
  await user.call('PUT /api/shop', { body });
  expect((await user.request('/shop/too-good')).status).toBe(200);
});
