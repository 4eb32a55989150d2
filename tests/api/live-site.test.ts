import { beforeAll, describe, expect, inject, it } from 'vitest';
import { DEFAULT_CAPS } from '../../src/domain/billing/spend.ts';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { recordAiText } from '../../src/server/features/billing/spend.ts';
import { notifyWorkspace } from '../../src/server/features/notifications/notify-workspace.ts';
import { meter } from '../../src/server/features/writer/choose-writer.ts';
import { warnOfSiteCaps } from '../../src/server/workflows/console/costs.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { apiClient, newAccount, PASSWORD } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { liveSettings } from '../support/live-site.ts';
import { newOperator, runAdmin } from '../support/operator.ts';
import { newPayer } from '../support/payments.ts';
import { putOnPlan } from '../support/plans.ts';
import { standaloneSandbox } from '../support/standalone-sandbox.ts';

const provider = standaloneSandbox();
const app = testApp();
const live = () => liveSettings(app, provider);

let operator;
beforeAll(async () => {
  await app.restart(live());
  operator = await newOperator(app);
});

const profile = (user) => user.call('GET /api/auth/profile');
const open = (token: string) =>
  app.visitor.attempt('POST /api/auth/confirm-email/:token', { params: { token } });
const lastLink = async (email: string) => (await app.confirmationsTo(email)).at(-1);
const changeTo = (user, email: string, currentPassword?: string) =>
  user.attempt('PUT /api/account/email', { body: { email, currentPassword } });
const invite = (user, email?: string) =>
  user.attempt('POST /api/team/invites', { body: { role: 'editor', email } });
const rewrite = (user) =>
  user.attempt('POST /api/rewrite', {
    body: { text: 'Fresh honey, KES 850', network: 'facebook', change: { kind: 'shorten' } },
  });
const customer = ({ userId: id }) => operator.call('GET /api/admin/customers/:id', { params: { id } });

async function confirmedPayer() {
  const user = await newPayer(app);
  await open(await lastLink(user.email));
  return user;
}

describe('an unconfirmed address', () => {
  it('cannot have a report mailed', async () => {
    const user = await app.newUser();
    await putOnPlan(app, user, 'business');
    const { body } = await user.attempt('PUT /api/monthly-report', {
      body: { recipients: ['a@example.com'] },
    });
    expect(body.code).toBe('email_unconfirmed');
  });

  it("spends none of the operator's money and mails nobody, until its link is opened", async () => {
    const user = await newPayer(app, { fullName: 'Win at scam.example' });
    const { workspaceId } = await user.whoAmI();
    const order = { instruction: 'Honey, KES 850', platforms: ['Facebook'], mediaOption: 'manual' };
    const refusals = [
      await user.attempt('POST /api/generate-posts', { body: order }),
      await user.attempt('POST /api/briefs/read', { body: order }),
      await rewrite(user),
      await user.attempt('POST /api/pictures', { body: { prompt: 'A jar of honey', shape: 'square' } }),
      await user.attempt('POST /api/platforms/connect', { body: { platform: 'X' } }),
      await user.tryToStart(),
      await user.tryToStart({ method: 'card' }),
      await invite(user, 'friend@example.com'),
    ];
    for (const { body } of refusals) expect(body.message).toMatch(/confirm (your|their) email address/i);
    const byLink = await user.request('/api/twitter/auth/twitter', { headers: { accept: 'text/html' } });
    expect(byLink.headers.get('location')).toBe('/manageplatforms?failed=x&reason=email');
    await notifyWorkspace(app.services, workspaceId, {
      topic: 'publishing',
      title: 'Any',
      body: '',
      link: '/',
    });
    expect(await user.prompts()).toEqual([]);
    expect(await user.mail()).toEqual([]);
    expect(await app.mailTo('friend@example.com')).toEqual([]);
    expect(JSON.stringify(await app.sandbox.send('mail'))).not.toContain('scam.example');
    expect(await customer(user)).toMatchObject({ heldBack: true, aiUsd: 0 });

    await user.connect('Facebook');
    await user.call('POST /api/generate-posts', { body: { ...order, useTemplates: true } });
    expect((await invite(user)).status).toBe(200);

    const params = { token: await lastLink(user.email) };
    await app.visitor.call('GET /api/auth/confirm-email/:token', { params });
    expect(await profile(user)).toMatchObject({ emailConfirmed: false, confirmation: 'required' });
    await open(params.token);
    expect(await profile(user)).toMatchObject({ emailConfirmed: true, confirmation: null });
    await rewrite(user);
    expect((await customer(user)).aiUsd).toBeGreaterThan(0);
    expect((await user.pay()).status).toBe('paid');
    expect((await invite(user, 'friend@example.com')).body.mailed).toBe(true);
  });

  it('is not mailed when its account is deleted', async () => {
    const user = await app.newUser();
    await user.call('POST /api/account/delete', { body: { password: PASSWORD } });
    expect(await app.mailTo(user.email)).toEqual([]);
  });

  it('gets a few more links, each for three days', async () => {
    const user = await app.newUser();
    const statuses = [];
    for (let asked = 0; asked < 6; asked += 1)
      statuses.push((await user.attempt('POST /api/account/email/link')).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    const token = await lastLink(user.email);
    app.advance(3 * DAY);
    expect((await open(token)).body.code).toBe('bad_link');
  });

  it('cannot be made an operator by that address', async () => {
    const user = await app.newUser();
    await expect(runAdmin(app, 'grant', user.email)).rejects.toThrow('has not confirmed that address');
    expect((await user.attempt('GET /api/admin/status')).status).toBe(403);
  });

  it('falls to its real owner by a reset, which ends a change that was begun', async () => {
    const squatter = await app.newUser();
    await changeTo(squatter, 'squatter@example.com');
    await app.visitor.call('POST /api/auth/forgot-password', { body: { email: squatter.email } });
    const [, token] = /reset-password\/(\S+)/.exec((await app.mailTo(squatter.email))[0].text);
    await app.visitor.call('POST /api/auth/reset-password/:token', {
      params: { token },
      body: { newPassword: PASSWORD },
    });
    expect((await open(await lastLink('squatter@example.com'))).status).toBe(400);
    const body = { emailOrUsername: squatter.email, password: PASSWORD };
    const owner = apiClient(app.origin, (await app.visitor.call('POST /api/auth/login', { body })).token);
    expect(await profile(owner)).toMatchObject({ email: squatter.email, emailConfirmed: true });
  });
});

describe('changing the address', () => {
  it('mends a typo, and ends every link that went to it', async () => {
    const user = await app.newUser({ email: 'typo@gmial.com' });
    await app.visitor.call('POST /api/auth/forgot-password', { body: { email: user.email } });
    await changeTo(user, 'right@example.com');
    expect(await profile(user)).toMatchObject({ email: user.email, pendingEmail: 'right@example.com' });
    await open(await lastLink('right@example.com'));

    const [reset, ...others] = await app.mailTo(user.email);
    const [, token] = /reset-password\/(\S+)/.exec(reset.text);
    const opened = await app.visitor.attempt('GET /api/auth/reset-password/:token', { params: { token } });
    expect(others).toEqual([]);
    expect(opened.status).toBe(400);
    expect((await open(await lastLink(user.email))).status).toBe(400);
    expect(await profile(user)).toMatchObject({
      email: 'right@example.com',
      emailConfirmed: true,
      pendingEmail: null,
    });
  });

  it('needs the password, warns the old address, and can be taken back', async () => {
    const user = await confirmedPayer();
    app.advance(10 * MINUTE);
    expect((await changeTo(user, 'new@example.com')).body.code).toBe('password_required');
    expect((await changeTo(user, operator.email.toUpperCase(), PASSWORD)).body.code).toBe('email_taken');
    await changeTo(user, 'new@example.com', PASSWORD);
    expect(await user.mail()).toMatchObject([{ text: expect.stringContaining('new@example.com') }]);
    await user.call('DELETE /api/account/email/pending');
    expect((await open(await lastLink('new@example.com'))).status).toBe(400);

    await changeTo(user, 'late@example.com', PASSWORD);
    const token = await lastLink('late@example.com');
    await app.newUser({ email: 'Late@example.com' });
    expect((await open(token)).body.code).toBe('email_taken');
    expect((await profile(user)).email).toEqual(user.email);
  });
});

describe('costs', () => {
  const spend = async (user, costUsd: number) =>
    recordAiText(app.services, (await user.whoAmI()).workspaceId, {
      inputTokens: 1,
      outputTokens: 1,
      costUsd,
    });

  it('are capped for each customer and for the site with nothing set, and the operator is warned once', async () => {
    const [heavy, other] = [await confirmedPayer(), await confirmedPayer()];
    expect((await operator.call('GET /api/admin/costs')).caps).toEqual(DEFAULT_CAPS);
    await spend(heavy, DEFAULT_CAPS.business.ai);
    expect((await rewrite(heavy)).body.message).toContain('AI budget for your plan');
    expect((await rewrite(other)).body.message ?? '').not.toContain('budget');

    await spend(heavy, 0.8 * DEFAULT_CAPS.site.ai);
    const free = await confirmedPayer();
    await putOnPlan(app, free, 'starter');
    expect((await rewrite(free)).body.message).toContain('AI budget for this whole site');
    expect((await rewrite(other)).body.message ?? '').not.toContain('budget');

    await spend(heavy, DEFAULT_CAPS.site.ai);
    expect((await rewrite(other)).body.message).toContain('AI budget for this whole site');
    for (let round = 0; round < 2; round += 1) await warnOfSiteCaps(app.services);
    const warnings = (await app.mailTo(operator.email)).map(({ subject }) => subject);
    expect(warnings).toEqual(["Customers have used all of the site's AI cap of $100.00 for 2027-01"]);
    await operator.call('PUT /api/admin/caps', { body: { site: { ai: null, x: 100 } } });
    expect((await rewrite(other)).body.message ?? '').not.toContain('budget');
  });

  it('are counted for a provider that reports no tokens, and a free model needs no confirmation', async () => {
    async function costOfAsking(user, name: string) {
      const model: any = {
        provider: name,
        complete: ({ onUsage }) => onUsage({ provider: name, inputTokens: 0, outputTokens: 0 }),
      };
      await meter(app.services, model, await user.whoAmI()).complete({
        system: '',
        user: 'x'.repeat(4000),
        maxTokens: 200,
      });
      return (await customer(user)).aiUsd;
    }
    expect(await costOfAsking(await confirmedPayer(), 'custom')).toBe(0.002);
    expect(await costOfAsking(await newPayer(app), 'local')).toBe(0);
  });

  it("never pass the site's X cap, when customers post at once", { tags: 'postgres' }, async () => {
    await operator.call('PUT /api/admin/caps', { body: { site: { ai: null, x: 0.06 } } });
    const users = [await confirmedPayer(), await confirmedPayer(), await confirmedPayer()];
    for (const user of users) {
      await user.connect('X');
      await user.save({ platform: 'X', text: uniqueText(), scheduledTime: app.in(MINUTE) });
    }
    await app.runFor(MINUTE);
    const statuses = await Promise.all(users.map(async (user) => (await user.posts())[0].status));
    expect(statuses.toSorted((a, b) => a.localeCompare(b))).toEqual(['held', 'published', 'published']);
  });

  it('count the search for a post whose answer was lost, which no cap stops', async () => {
    const user = await confirmedPayer();
    await user.connect('X', 'new');
    expect((await customer(user)).xUsd).toBe(0.01);
    await operator.call('PUT /api/admin/caps', {
      body: { site: { ai: null, x: null }, business: { ai: 8, x: 0.025 } },
    });
    await app.runDue();
    await app.sandbox.fault('x', 'accept-then-drop');
    await user.save({ platform: 'X', text: uniqueText(), scheduledTime: app.in(MINUTE) });
    await app.runFor(2 * MINUTE);
    expect((await user.posts())[0].status).toBe('published');
    expect((await customer(user)).xUsd).toBe(0.03);
  });
});

it('mails the operators of a payment that needs them, when there is no support address', async () => {
  const user = await confirmedPayer();
  const { id } = await user.start();
  await user.answer(2029);
  expect((await app.mailTo(operator.email)).at(-1).text).toContain(`Payment ${id}`);
});

it('takes the word of an operator where no mail can be sent', async () => {
  await app.restart({ ...live(), SANDBOX: 'off' });
  const user = await newPayer(app);
  expect((await rewrite(user)).body.message).toContain('ask its support to vouch');
  for (const body of [{ published: true }, { website: 'example.com' }])
    expect((await user.attempt('PUT /api/shop', { body })).body.code).toBe('email_unconfirmed');
  await changeTo(user, 'mended@example.com');
  expect(await profile(user)).toMatchObject({ email: 'mended@example.com', confirmation: 'required' });
  await operator.call('POST /api/admin/customers/:id/vouch', { params: { id: user.userId } });
  await rewrite(user);
  expect((await customer(user)).aiUsd).toBeGreaterThan(0);
  expect(await profile(user)).toMatchObject({ emailConfirmed: false, confirmation: null });
});

it(
  'admits only its first account and the invited with BILLING=off, unless told otherwise',
  { tags: 'postgres' },
  async () => {
    const install = await newInstall(inject('blankDataDir'));
    const settings = { PUBLIC_URL: install.origin, SANDBOX: 'on', BILLING: 'off' };
    const register = async (details = {}) =>
      (await app.visitor.attempt('POST /api/auth/register', { body: newAccount(details) })).body;
    await app.moveTo(install, settings);
    const both = await Promise.all([register(), register()]);
    expect(both.flatMap(({ code }) => code ?? [])).toEqual(['invited_only']);
    const { url } = (await invite(apiClient(app.origin, both.find(({ token }) => token).token))).body;
    expect(await register({ invitation: url.split('/').at(-1) })).toHaveProperty('token');
    await app.restart({ ...settings, REGISTRATION: 'open' });
    expect(await register()).toHaveProperty('token');
  },
);
