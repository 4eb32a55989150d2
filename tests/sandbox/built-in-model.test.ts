import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { constants, getPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { createTextModel, ModelRefused } from '../../src/server/integrations/ai/text-model.ts';
import { tinyModel } from '../support/tiny-model.ts';

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

// Test files share their modules, so a mock of `fork` would come too late.
let children = [];
beforeEach(() => {
  children = [];
  const keep = ({ process: child }) => children.push(child);
  subscribe('child_process', keep);
  return () => unsubscribe('child_process', keep);
});

const PROMPT = { system: 'You write posts.', user: 'Honey', maxTokens: 5 };

/** The real llama.cpp, in its real process, with a model that knows nothing. */
async function open(content = tinyModel(), settings = {}) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'chapisha-test-'));
  const AI_MODEL = join(DATA_DIR, 'tiny.gguf');
  await writeFile(AI_MODEL, content);
  const model = createTextModel(readConfig({ AI_PROVIDER: 'local', DATA_DIR, AI_MODEL, ...settings }));
  onTestFinished(async () => {
    await model.close({ atOnce: true });
    await rm(DATA_DIR, { recursive: true });
  });
  return { model, ask: (prompt = {}) => model.complete({ ...PROMPT, ...prompt }) };
}

it('starts nothing until it is asked, then answers from one process of low priority', async () => {
  const { model, ask } = await open();
  expect(model).toMatchObject({ name: 'tiny', languages: ['en'], sees: false, concurrency: 1 });
  expect(children).toEqual([]);

  const onUsage = vi.fn();
  const answers = await Promise.all([ask({ onUsage }), ask({ maxTokens: 2 })]);
  expect(answers).toEqual([
    { text: 'aaaaa', whole: false },
    { text: 'aa', whole: false },
  ]);
  expect(onUsage.mock.calls).toMatchObject([[{ provider: 'local', model: 'tiny', outputTokens: 5 }]]);
  expect(children).toHaveLength(1);
  expect(getPriority(children[0].pid)).toBeGreaterThanOrEqual(constants.priority.PRIORITY_BELOW_NORMAL);
  await expect(ask({ user: 'honey '.repeat(5000) })).rejects.toBeInstanceOf(ModelRefused);
});

it('is held to a schema, in JSON without indentation', async () => {
  const idea = z.strictObject({ kind: z.enum(['offer', 'event']), text: z.string().max(6) });
  const plan = z.strictObject({ ideas: z.array(idea).min(2).max(3) });
  const { ask } = await open();
  const { text, whole } = await ask({
    schema: { name: 'plan', schema: z.toJSONSchema(plan) },
    maxTokens: 300,
  });
  expect(plan.parse(JSON.parse(text)).ideas[1].text).toBe('aaaaaa');
  expect(whole).toBe(true);
  expect(text).not.toMatch(/[\n\t]| {2}/);
});

it('stops when aborted, and gives the next question its own answer', async () => {
  const { ask } = await open();
  await ask();
  const abort = new AbortController();
  const onUsage = vi.fn();
  const send = vi.spyOn(children[0], 'send');
  const endless = ask({ maxTokens: 3000, signal: abort.signal, onUsage });
  const replied = once(children[0], 'message');
  abort.abort();
  await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
  expect((await replied)[0]).toMatchObject({ failed: 'error', words: expect.stringContaining('aborted') });
  expect((await ask()).text).toBe('aaaaa');
  expect(onUsage.mock.calls).toEqual([]);
  expect(send).toHaveBeenCalledTimes(3);
});

it('reports a crash, and starts afresh for the next question', async () => {
  const { ask } = await open();
  const asking = ask();
  children[0].kill('SIGKILL');
  await expect(asking).rejects.toMatchObject({
    message: 'stopped while writing',
    detail: expect.stringContaining('lack of memory (SIGKILL'),
  });
  expect((await ask()).text).toBe('aaaaa');
});

it('ends when idle', async () => {
  const { ask } = await open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await ask();
  vi.advanceTimersByTime(4 * MINUTE);
  expect(children[0].killed).toBe(false);
  vi.advanceTimersByTime(MINUTE);
  expect((await once(children[0], 'exit'))[1]).toBe('SIGKILL');
});

it('ends when it loses its parent', async () => {
  const { model } = await open();
  model.warm();
  children[0].disconnect();
  expect((await once(children[0], 'exit'))[1]).toBe('SIGKILL');
});

it('tells the operator of a damaged file, and no customer where it is', async () => {
  const { ask } = await open(Buffer.from('not a model'));
  await expect(ask()).rejects.toMatchObject({
    message: 'could not be started; tell support',
    detail: expect.stringMatching(/tiny\.gguf, which may be damaged/),
  });
});

it("does not start a model that a container's memory cannot hold", async () => {
  const { ask } = await open();
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(1);
  await expect(ask()).rejects.toMatchObject({ detail: 'needs 0.9 GB of memory, and 0.0 GB is free' });
  expect(children).toEqual([]);
});
