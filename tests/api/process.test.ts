import { afterEach, beforeEach, expect, inject, it } from 'vitest';
import { newUser, sandboxControls } from '../support/client.ts';
import { freePort, newInstall } from '../support/install.ts';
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
  const sandboxUrl = `http://127.0.0.1:${await freePort()}`;
  await run(['sandbox'], { DATA_DIR: elsewhere.env.DATA_DIR, PORT: new URL(sandboxUrl).port }).started();
  const sandbox = sandboxControls(sandboxUrl);
  const server = run([], { SANDBOX_URL: sandboxUrl });
  await server.started();
  const user = await newUser(`http://127.0.0.1:${install.env.PORT}`, {}, sandboxUrl);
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

  await run([], { SANDBOX_URL: sandboxUrl }).started();
  await expect.poll(async () => (await user.post(id)).posted, { timeout: 90_000, interval: 500 }).toBe(true);
  expect((await sandbox.send('calls')).x.publish).toBe(1);
  await elsewhere.remove();
}, 150_000);
