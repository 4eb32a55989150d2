// @module-tag postgres
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { apiClient, newUser, sandboxControls } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { photo } from '../support/pictures.ts';
import { runChapisha } from '../support/process.ts';
import { S3_SETTINGS } from '../support/stores.ts';

const SECRET_KEY = 'one key that every machine of this test shares';

describe.runIf(process.env.TEST_DATABASE_URL && S3_SETTINGS)('machines that share no folder', () => {
  const machines = [];
  let shared, sandbox, user, elsewhere;

  async function startMachine(args: string[]) {
    const { origin, env, remove } = await newInstall();
    shared ??= { ...S3_SETTINGS, SECRET_KEY, BILLING: 'off', SANDBOX: 'on', DATABASE_URL: env.DATABASE_URL };
    const running = runChapisha(args, { ...env, ...shared });
    machines.push({ running, remove });
    await running.started();
    return origin;
  }

  beforeAll(async () => {
    const sandboxOrigin = await startMachine(['sandbox']);
    shared.SANDBOX_URL = sandboxOrigin;
    sandbox = sandboxControls(sandboxOrigin);
    const [first, second] = await Promise.all([1, 2].map(() => startMachine(['serve', '--no-worker'])));
    user = await newUser(first, {}, sandboxOrigin);
    elsewhere = apiClient(second, user.token);
    shared.PUBLIC_URL = second;
  });

  afterAll(async () => {
    await Promise.all(machines.map(({ running }) => running.stop('SIGKILL')));
    await Promise.all(machines.map(({ remove }) => remove()));
  });

  const saveDue = (platform: string, text: string, details = {}) =>
    user.save({ platform, text, scheduledTime: new Date().toISOString(), ...details });
  const execute = async (client, params) =>
    (await client.call('POST /api/posts/execute/:id', { params })).post;

  it("spend X's refresh token once", async () => {
    await user.connect('X');
    const posts = [await saveDue('X', 'From the first'), await saveDue('X', 'From the second')];
    await sandbox.fault('x', 'expire-token');
    // Keeps the first refresh open while the other machine wants one too.
    await sandbox.send('latency', { ms: 500 });
    const sent = await Promise.all([execute(user, posts[0]), execute(elsewhere, posts[1])]);
    await sandbox.send('latency', { ms: 0 });

    expect(sent.map(({ posted }) => posted)).toEqual([true, true]);
    expect((await sandbox.send('calls')).x).toMatchObject({ refresh: 1, publish: 4 });
  });

  it('obey a wait that was named to another', async () => {
    await user.connect('Facebook');
    await sandbox.fault('facebook', 'rate-limit');
    await execute(user, await saveDue('Facebook', 'Throttled'));
    const waiting = await execute(elsewhere, await saveDue('Facebook', 'Behind it'));

    expect(waiting.deliveries).toMatchObject([{ state: 'scheduled', attempts: 0 }]);
    expect((await sandbox.send('calls')).facebook.publish).toBe(1);
  });

  it('publish a photo that one took, a worker fitted and another serves', async () => {
    await user.connect('Instagram');
    const item = await user.upload('jars.jpg', await photo());
    const text = 'Across three machines';
    await saveDue('Instagram', text, { media: item.id });
    await startMachine(['worker']);

    await expect
      .poll(() => sandbox.copiesOf(text), { timeout: 50_000, interval: 250 })
      .toMatchObject([{ media: [{ type: 'image/jpeg' }] }]);
  });
});
