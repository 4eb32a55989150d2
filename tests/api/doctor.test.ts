import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { doctor } from '../../src/cli/doctor.ts';
import { paymentAccounts } from '../../src/server/features/billing/accounts.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { metaApp } from '../../src/server/integrations/networks/index.ts';
import { tiktokClient } from '../../src/server/integrations/networks/tiktok/client.ts';
import { xClient } from '../../src/server/integrations/networks/x/client.ts';
import { youtubeClient } from '../../src/server/integrations/networks/youtube/client.ts';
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
  const oauth = (client, name: string) => (secret?: string) =>
    checks.checkOAuthApp(client(appAt(name, 'api', secret)), app.now());
  const withSecret = (account, field: string, secret?: string) => ({
    ...account,
    [field]: secret ?? account[field],
  });
  const accounts = () => paymentAccounts(app.services);
  const meta = () => metaApp(app.services.config, () => app.origin);

  it.each(
    Object.entries({
      X_CLIENT_SECRET: oauth(xClient, 'x'),
      TIKTOK_CLIENT_SECRET: oauth(tiktokClient, 'tiktok'),
      GOOGLE_CLIENT_SECRET: oauth(youtubeClient, 'google'),
      META_APP_SECRET: (secret) => checks.checkMetaApp(withSecret(meta(), 'clientSecret', secret)),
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
