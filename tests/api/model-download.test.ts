import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { doctor } from '../../src/cli/doctor.ts';
import { writeBackup } from '../../src/server/workflows/backup/write-backup.ts';
import { testApp } from '../support/app.ts';
import { startHub } from '../support/fake-hub.ts';
import { newOperator } from '../support/operator.ts';
import { reservePort } from '../support/ports.ts';

const FILE = 'SmolLM3-3B-Q4_0.gguf';
const params = { model: 'smollm3-3b' };

const hub = await startHub();
const half = hub.file.length / 2;
const app = testApp({ AI_HUB_URL: hub.origin });
let operator;

beforeAll(async () => void (operator = await newOperator(app)));
afterAll(hub.stop);
afterEach(async () => {
  vi.restoreAllMocks();
  await operator.call('DELETE /api/admin/ai/built-in/:model', { params });
  Object.assign(hub, { steps: [], starts: [], headers: {} });
});

const folder = () => join(app.services.config.DATA_DIR, 'models');
const choose = () => operator.attempt('PUT /api/admin/ai', { body: { provider: 'local', ...params } });
const writer = async () => (await app.visitor.call('GET /api/site')).writer;
const progress = async () =>
  (await operator.call('GET /api/admin/ai')).builtIn.find(({ id }) => id === params.model);
const expectProgress = (wanted: object) => expect.poll(progress, { timeout: 20_000 }).toMatchObject(wanted);

async function expectWholeFile() {
  await expectProgress({ state: 'ready', problem: null });
  expect((await readFile(join(folder(), FILE))).equals(hub.file)).toBe(true);
}

it('downloads on one call, writes a free sample, and stays out of backups', async () => {
  expect((await choose()).status).toBe(200);
  await expectWholeFile();
  expect(await writer()).toEqual({ kind: 'ai', model: 'SmolLM3 3B' });
  expect(await operator.call('POST /api/admin/ai/test', { body: {} })).toMatchObject({
    text: 'Karibu',
    usd: 0,
  });

  const backup = unzipSync(await buffer(await writeBackup(app.services)));
  expect(Object.keys(backup).filter((name) => /gguf|ai_connection/.test(name))).toEqual([
    expect.stringContaining('ai_connection'),
  ]);
}, 60_000);

it('shows progress while templates write, and goes on from there after a restart', async () => {
  hub.steps = ['hold'];
  await choose();
  await expectProgress({ state: 'downloading', receivedBytes: half, bytes: hub.file.length });
  await choose();
  expect(await writer()).toEqual({ kind: 'templates' });
  await app.restart();
  await expectWholeFile();
  expect(hub.starts).toEqual([0, half]);
});

it('resumes a break by itself, even at a server that starts over', async () => {
  hub.steps = ['break', 'ignore-range'];
  await choose();
  await expectWholeFile();
});

it('keeps what came when the hub fails, and resumes when asked', async () => {
  hub.steps = ['break', 'refuse'];
  await choose();
  await expectProgress({
    state: 'stopped',
    receivedBytes: half,
    problem: expect.stringContaining('status 503'),
  });
  await choose();
  await expectWholeFile();
  expect(hub.starts).toEqual([0, half, half]);
});

it('deletes a file that does not match its checksum', async () => {
  hub.steps = ['corrupt'];
  await choose();
  await expectProgress({ state: 'absent', problem: expect.stringContaining('checksum') });
  expect(await readdir(folder())).toEqual([]);
  expect(await writer()).toEqual({ kind: 'templates' });
});

it('cancels, leaving nothing behind', async () => {
  hub.steps = ['hold'];
  await choose();
  await expectProgress({ receivedBytes: half });
  await operator.call('DELETE /api/admin/ai/built-in/:model', { params });
  expect(await readdir(folder())).toEqual([]);
  expect((await operator.call('GET /api/admin/ai')).connection).toBeNull();
});

it('says so when the disk fills on the way', async () => {
  const anyFile = await open(import.meta.filename);
  vi.spyOn(Object.getPrototypeOf(anyFile), 'appendFile').mockRejectedValue(
    Object.assign(new Error('full'), { code: 'ENOSPC' }),
  );
  await anyFile.close();
  await choose();
  await expectProgress({ state: 'stopped', problem: expect.stringContaining('disk is full') });
});

it.each([
  ['too little disk', { 'x-linked-size': 1e15 }, 0, 507, 'needs 1000000.0 GB of disk'],
  ["a container's memory", {}, 1e9, 409, 'needs 0.9 GB of memory, and this server can spare 0.3 GB'],
  ['a missing checksum', { 'x-linked-etag': '' }, 0, 502, 'gave no checksum'],
])('fetches and connects nothing, given %s', async (_, headers, memoryLimit, status, cause) => {
  hub.headers = headers;
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(memoryLimit);
  const refusal = await choose();
  expect(refusal).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
  expect(hub.starts).toEqual([]);
  expect((await operator.call('GET /api/admin/ai')).connection).toBeNull();
});

it('says when the hub cannot be reached', async () => {
  await app.restart({ AI_HUB_URL: `http://127.0.0.1:${await reservePort()}` });
  expect((await choose()).body.message).toContain('could not be reached');
});

it('offers the download of a model that the environment names, and until then says what is missing', async () => {
  await app.restart({ AI_PROVIDER: 'local', AI_MODEL: params.model });
  const customer = await app.newUser();
  const { status, body } = await customer.attempt('POST /api/generate-posts', {
    body: { instruction: 'Fresh honey at KES 800', platforms: ['Facebook'], mediaOption: 'manual' },
  });
  expect(status).toBe(503);
  expect(body.message).toMatch('has not been downloaded yet; tell support');
  await expect(doctor(app.services)).rejects.toThrow('Download SmolLM3 3B under AI in the console');
  expect((await operator.call('GET /api/admin/ai')).connection).toMatchObject({
    source: 'environment',
    ready: false,
  });

  await operator.call('POST /api/admin/ai/built-in/:model', { params });
  await expectWholeFile();
  expect((await operator.call('GET /api/admin/ai')).connection.ready).toBe(true);
});
