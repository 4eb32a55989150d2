import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { doctor } from '../../src/cli/doctor.ts';
import { paymentAccounts } from '../../src/server/features/billing/accounts.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { metaAuth } from '../../src/server/integrations/networks/meta/auth.ts';
import { tiktokAuth } from '../../src/server/integrations/networks/tiktok/auth.ts';
import { xAuth } from '../../src/server/integrations/networks/x/auth.ts';
import { youtubeAuth } from '../../src/server/integrations/networks/youtube/auth.ts';
import * as checks from '../../src/server/workflows/doctor/credentials.ts';
import { examine } from '../../src/server/workflows/doctor/finding.ts';
import { testApp } from '../support/app.ts';
import { reservePort } from '../support/ports.ts';

const app = testApp();

function report(settings: object) {
  const { DATA_DIR, DATABASE_URL } = app.services.config;
  const config = readConfig({ DATA_DIR, DATABASE_URL, ...settings });
  return doctor({ ...app.services, config });
}

async function smtpPort(): Promise<number> {
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ password }, _session, answer) =>
      answer(password === 'right' ? null : new Error('Wrong password'), { user: 'user' }),
  });
  onTestFinished(() => new Promise<void>((resolve) => smtp.close(resolve)));
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return smtp.server.address().port;
}

it('passes a sound install, and says what is only simulated', async () => {
  const text = await report({
    PUBLIC_URL: app.origin,
    SANDBOX: 'on',
    SMTP_URL: `smtp://user:right@127.0.0.1:${await smtpPort()}`,
    AI_PROVIDER: 'llamacpp',
    AI_BASE_URL: `${app.origin}/sandbox/ai/llamacpp/v1`,
  });
  for (const line of [/^ok +Database/m, /^ok +Secret key/m, /^ok +Mail/m, /^ok +AI writing/m])
    expect(text).toMatch(line);
  expect(text).toMatch(/^note +X +Simulated\. Going live starts with X_CLIENT_ID/m);
  expect(text).toMatch(/^note +Public address .* need https/m);
  const [, address, token] = /give Meta (\S+) and the verify token (\S+)/.exec(text);
  expect(await (await fetch(`${address}?hub.challenge=42&hub.verify_token=${token}`)).text()).toBe('42');
});

it('names the setting behind each failure, and no secret', async () => {
  const closed = `http://127.0.0.1:${await reservePort()}`;
  const { message } = await report({
    PUBLIC_URL: closed,
    SMTP_URL: `smtp://user:hush-1@127.0.0.1:${await smtpPort()}`,
    AI_PROVIDER: 'openai',
    AI_MODEL: 'gpt-5',
    AI_API_KEY: 'hush-2',
    AI_BASE_URL: `${app.origin}/sandbox/ai/openai/v1`,
    PAYSTACK_SECRET_KEY: 'sk_test_hush',
    S3_BUCKET: 'media',
  }).then(
    () => expect.unreachable(),
    (error) => error,
  );
  for (const setting of ['PUBLIC_URL', 'SMTP_URL', 'AI_', 'PAYSTACK_SECRET_KEY', 'S3_ENDPOINT'])
    expect(message).toMatch(new RegExp(`^FAIL .*${setting}`, 'm'));
  expect(message).not.toContain('hush');
});

describe('credentials', () => {
  const appAt = (name: string, path: string, clientSecret = `sandbox-${name}-secret`): any => ({
    clientId: `sandbox-${name}`,
    clientSecret,
    api: () => `${app.origin}/sandbox/${name}/${path}`,
    oauth: () => `${app.origin}/sandbox/${name}/oauth`,
  });
  const network =
    (authOf, name: string, path = 'api') =>
    (secret?: string) =>
      checks.checkNetworkApp({ auth: authOf(appAt(name, path, secret), undefined, {}) } as any, app.now());
  const withSecret = (account, field: string, secret?: string) => ({
    ...account,
    [field]: secret ?? account[field],
  });
  const accounts = () => paymentAccounts(app.services);

  it.each(
    Object.entries({
      X_CLIENT_SECRET: network(xAuth, 'x'),
      TIKTOK_CLIENT_SECRET: network(tiktokAuth, 'tiktok'),
      GOOGLE_CLIENT_SECRET: network(youtubeAuth, 'google'),
      META_APP_SECRET: network(metaAuth, 'meta', 'graph'),
      MPESA_CONSUMER_SECRET: (secret) =>
        checks.checkMpesa(withSecret(accounts().mpesa, 'consumerSecret', secret)),
      PAYSTACK_SECRET_KEY: (secret) => checks.checkPaystack(withSecret(accounts().card, 'secretKey', secret)),
    }),
  )('%s passes when right, and is named when wrong', async (setting, check) => {
    expect(await examine('', () => check(undefined))).toMatchObject({ state: 'ok' });
    expect(await examine('', () => check('wrong'))).toMatchObject({
      state: 'fail',
      says: expect.stringContaining(setting),
    });
  });
});
