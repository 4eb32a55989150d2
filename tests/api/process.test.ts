import { afterEach, beforeEach, expect, inject, it, onTestFinished } from 'vitest';
import { serve } from '../../src/cli/serve.ts';
import { after } from '../../src/domain/time/durations.ts';
import { LEASE } from '../../src/server/features/posts/deliveries/lease.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { newUser, sandboxControls } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { runChapisha } from '../support/process.ts';

let install;
let processes = [];

function run(args = [], settings = {}) {
  const started = runChapisha(args, { ...install.env, ...settings });
  processes.push(started);
  return started;
}

beforeEach(async () => void (install = await newInstall(inject('blankDataDir'))));
afterEach(async () => {
  await Promise.all(processes.map((started) => started.stop('SIGKILL')));
  processes = [];
  await install.remove();
});

it('names each bad setting, and no value', async () => {
  const { code, output } = await run([], { PORT: 'eighty', SECRET_KEY: 'too-short', X_CLIENT_ID: 'id' })
    .exited;
  expect(code).toBe(1);
  expect(output).toMatch(/^PORT must .*\nSECRET_KEY must .*\nSet both X_CLIENT_ID and X_CLIENT_SECRET.*\n$/);
  expect(output).not.toContain('too-short');
});

it('keeps a second process out of an embedded database, but not after a kill', async () => {
  const embedded = { DATABASE_URL: undefined };
  const first = run([], embedded);
  await first.started();
  expect(await run([], { ...embedded, PORT: '0' }).exited).toEqual({
    code: 1,
    output: expect.stringContaining('Another Chapisha process'),
  });
  await first.stop('SIGKILL');

  const next = run([], embedded);
  await next.started();
  expect((await next.stop()).code).toBe(0);
});

it('posts once when it is killed during the publishing call', async () => {
  const elsewhere = await newInstall();
  onTestFinished(elsewhere.remove);
  const sandboxUrl = elsewhere.origin;
  await run(['sandbox'], elsewhere.env).started();
  const sandbox = sandboxControls(sandboxUrl);
  const server = run([], { SANDBOX_URL: sandboxUrl });
  await server.started();
  const user = await newUser(install.origin, {}, sandboxUrl);
  await user.connect('X');

  await sandbox.send('latency', { ms: 10_000 });
  const { id } = await user.save({
    platform: 'X',
    text: 'Sent as the power failed',
    scheduledTime: new Date().toISOString(),
  });
  await expect.poll(() => sandbox.send('posts'), { timeout: 30_000 }).toHaveLength(1);
  await server.stop('SIGKILL');
  await sandbox.send('latency', { ms: 0 });

  // The next server's clock is ahead, so it need not wait for the dead one's lease to run out.
  const config = readConfig({ ...install.env, SANDBOX_URL: sandboxUrl });
  const clock = () => after(new Date(), LEASE);
  processes.push(await serve({ config, clock, log: createLog('silent') }, { worker: true }));
  await expect.poll(async () => (await user.post(id)).posted, { timeout: 30_000 }).toBe(true);
  expect((await sandbox.send('calls')).x.publish).toBe(1);
});
