import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { readConfig } from '../../src/server/infra/config.ts';
import { createTextModel, ModelRefused } from '../../src/server/integrations/ai/text-model.ts';
import { MINUTE, startSandbox } from './harness.ts';

const MODELS = {
  openai: 'gpt-6-luna',
  anthropic: 'any-model',
  gemini: 'gemini-3.8-flash',
  groq: 'openai/gpt-oss-20b',
  openrouter: 'any/model',
  ollama: 'gemma4',
  llamacpp: 'default',
};
const PLAIN = { system: 'You write posts.', user: 'Honey' };
const shape = {
  type: 'object',
  properties: { text: { type: 'string' } },
  required: ['text'],
  additionalProperties: false,
};
const STRUCTURED = { ...PLAIN, schema: { name: 'post', schema: shape } };

/** The real client before a simulated provider. Its pauses are recorded and not waited out. */
async function open(provider: string, steps: object[] = [], settings = {}, second?: string) {
  const sandbox = await startSandbox();
  await sandbox.control('/ai', { provider, steps });
  const settingsOf = (prefix: string, name: string) => ({
    [`${prefix}_PROVIDER`]: name,
    [`${prefix}_BASE_URL`]: `${sandbox.origin}/sandbox/ai/${name}/v1`,
    [`${prefix}_MODEL`]: MODELS[name],
    [`${prefix}_API_KEY`]: 'sandbox-key',
  });
  const config = readConfig({
    ...settingsOf('AI', provider),
    ...(second && settingsOf('AI_FALLBACK', second)),
    ...settings,
  });
  const pauses: number[] = [];
  const usage: any[] = [];
  const time = { now: 0 };
  const model = createTextModel(config, {
    clock: () => new Date(time.now),
    wait: async (ms) => void pauses.push(ms),
  });
  return {
    model,
    pauses,
    usage,
    time,
    ask: (prompt: object = PLAIN) =>
      model.complete({ ...PLAIN, ...prompt, onUsage: (one) => void usage.push(one) }),
    requests: async (name = provider) =>
      (await sandbox.request(`/control/ai/${name}`)).json() as Promise<any[]>,
  };
}

describe('presets', () => {
  it.each(Object.keys(MODELS))('%s answers at the first try, with its tokens', async (provider) => {
    const { ask, requests, usage } = await open(provider);
    const { text, whole } = await ask(STRUCTURED);
    expect(JSON.parse(text).text).toMatch(/^Simulated answer/);
    expect(whole).toBe(true);
    expect(await requests()).toHaveLength(1);
    expect(usage).toMatchObject([{ provider, model: MODELS[provider] }]);
    expect(Math.min(usage[0].inputTokens, usage[0].outputTokens)).toBeGreaterThan(0);
  });

  it('caps Ollama by the name that it reads, and keeps it from thinking', async () => {
    const { ask, usage } = await open('ollama', [{ text: 'word '.repeat(100), times: 2 }]);
    expect(await ask({ maxTokens: 10 })).toEqual({ text: 'word '.repeat(16).trim(), whole: false });
    expect(usage.map(({ outputTokens }) => outputTokens)).toEqual([10, 20]);
  });

  it.each([
    ['openai', { AI_PROVIDER: 'custom' }, 2],
    ['openai', { AI_TEMPERATURE: '0.7' }, 2],
    ['gemini', { AI_REASONING_EFFORT: 'none' }, 2],
    ['ollama', { AI_MODEL: 'llama3.2', AI_REASONING_EFFORT: 'low' }, 2],
    ['anthropic', { AI_MODEL: 'claude-haiku-4-5' }, 2],
    ['anthropic', { AI_MODEL: 'claude-3-haiku' }, 3],
    ['groq', { AI_MODEL: 'llama-3.3-70b' }, 3],
    ['openrouter', { AI_MODEL: 'any/model:free' }, 3],
  ])('drops what %s refuses with %j, and remembers', async (provider, settings, calls) => {
    const { ask, requests, pauses } = await open(provider, [], settings);
    await ask(STRUCTURED);
    await ask(STRUCTURED);
    expect(await requests()).toHaveLength(calls + 1);
    expect(pauses).toEqual([]);
  });

  it.each([
    [{ AI_PROVIDER: 'openai', AI_MODEL: 'm' }, 'needs AI_API_KEY'],
    [{ AI_LANGUAGES: 'en,fr' }, 'AI_LANGUAGES must be a list of: en, sw, mix'],
    [{ AI_PROVIDER: 'llamacpp' }, 'needs AI_BASE_URL'],
    [{ AI_FALLBACK_PROVIDER: 'ollama', AI_FALLBACK_MODEL: 'm' }, 'A fallback provider needs AI_PROVIDER'],
  ])('refuses the settings %j', (settings, cause) => {
    expect(() => createTextModel(readConfig(settings))).toThrow(cause);
  });
});

describe('what a model is given', () => {
  const images = [Buffer.from([0xff, 0xd8, 0xff, 0xd9])];
  const imagesSent = (requests: any[]) => requests.map(({ messages }) => messages.at(-1).images);

  it.each(['openai', 'anthropic', 'gemini', 'openrouter', 'ollama'])(
    'shows %s the photos',
    async (provider) => {
      const { ask, requests, model } = await open(provider);
      await ask({ images });
      expect(imagesSent(await requests())).toEqual([1]);
      expect(model.sees).toBe(true);
    },
  );

  it.each([
    ['groq', {}],
    ['llamacpp', {}],
    ['ollama', { AI_MODEL: 'llama3.2' }],
    ['openrouter', { AI_MODEL: 'any/model:free' }],
  ])('stops sending photos once %s refuses them', async (provider, settings) => {
    const { ask, requests, model, pauses } = await open(provider, [], settings);
    await ask({ images });
    await ask({ images });
    expect(imagesSent(await requests())).toEqual([1, 0, 0]);
    expect(model.sees).toBe(false);
    expect(pauses).toEqual([]);
  });

  it('does without a photo that cannot be read, and still sends the next', async () => {
    const { ask, requests, model } = await open('anthropic', [{ error: 'bad-image' }]);
    await ask({ images });
    await ask({ images });
    expect(imagesSent(await requests())).toEqual([1, 0, 1]);
    expect(model.sees).toBe(true);
  });

  it.each([
    ['ollama', 0.2],
    ['openai', undefined],
  ])("gives %s the prompt's temperature only if it takes one", async (provider, sent) => {
    const { ask, requests } = await open(provider);
    await ask({ temperature: 0.2 });
    expect((await requests()).map(({ temperature }) => temperature)).toEqual([sent]);
  });

  it('asks Claude for low effort', async () => {
    const { ask, requests } = await open('anthropic');
    await ask();
    expect((await requests())[0].output_config).toEqual({ effort: 'low' });
  });

  it.each([
    ['openai', {}, ['en', 'sw', 'mix']],
    ['ollama', {}, ['en']],
    ['ollama', { AI_LANGUAGES: 'sw, en' }, ['en', 'sw']],
  ])('trusts %s %j with %j', async (provider, settings, languages) => {
    expect((await open(provider, [], settings)).model.languages).toEqual(languages);
  });

  it('is answered with filler that obeys the schema', async () => {
    const idea = z.strictObject({
      kind: z.enum(['offer', 'event']),
      headline: z.string().max(20),
      topic: z.int().min(3).max(5),
      price: z.string().nullable(),
      isNew: z.boolean(),
    });
    const plan = z.strictObject({ ideas: z.array(idea).min(4).max(6), none: z.array(idea).max(0) });
    const { ask } = await open('openai');
    const { text } = await ask({ schema: { name: 'plan', schema: z.toJSONSchema(plan) } });
    expect(plan.parse(JSON.parse(text)).ideas).toHaveLength(4);
  });
});

describe('answers', () => {
  it('leaves out thoughts, however they are marked', async () => {
    const texts = ['<think>Hm.</think>Honey', 'Hm.</think>\nHoney', 'Honey <think>Hm'];
    const { ask } = await open(
      'llamacpp',
      texts.map((text) => ({ text })),
      { AI_REASONING_EFFORT: 'default' },
    );
    for (const text of texts) expect((await ask()).text, text).toBe('Honey');
  });

  it.each(['openai', 'anthropic'])('asks %s again with a higher cap after a cut-off', async (provider) => {
    const { ask, requests } = await open(provider, [{ ending: 'cut-off' }, { text: 'Honey' }]);
    expect(await ask()).toEqual({ text: 'Honey', whole: true });
    expect((await requests()).map((one) => one.max_tokens ?? one.max_completion_tokens)).toEqual([
      2000, 4000,
    ]);
  });

  it.each([
    ['openai', { ending: 'refusal' }],
    ['gemini', { ending: 'filtered' }],
    ['anthropic', { ending: 'refusal' }],
    ['openrouter', { error: 'moderation' }],
    ['llamacpp', { error: 'too-long' }],
  ])('takes a refusal by %s, %j, to no second try or provider', async (provider, step) => {
    const { ask, requests } = await open(provider, [step], {}, 'ollama');
    await expect(ask()).rejects.toBeInstanceOf(ModelRefused);
    expect([await requests(), await requests('ollama')].map(({ length }) => length)).toEqual([1, 0]);
  });
});

describe('failures', () => {
  it.each([
    ['openai', { error: 'rate-limit' }, 20, 20],
    ['groq', { error: 'rate-limit' }, 2000, 2000],
    ['gemini', { error: 'rate-limit' }, 7000, 7000],
    ['groq', { error: 'invalid-json' }, 375, 500],
    ['openrouter', { error: 'error-in-200' }, 375, 500],
    ['ollama', { connection: 'drop' }, 375, 500],
  ])('waits out %s %j', async (provider, step, least, most) => {
    const { ask, pauses } = await open(provider, [step]);
    expect((await ask(STRUCTURED)).whole).toBe(true);
    expect(pauses.map((pause) => pause >= least && pause <= most)).toEqual([true]);
  });

  it.each([
    ['openai', [{ error: 'no-credit' }], {}, 'is out of credit', 0],
    ['openrouter', [{ error: 'no-credit' }], {}, 'is out of credit', 0],
    ['groq', [{ error: 'daily-limit' }], {}, 'is over its rate limit', 0],
    ['anthropic', [{ error: 'server-error', times: 3 }], {}, 'failed (status 503)', 2],
    ['gemini', [], { AI_API_KEY: 'wrong' }, "refused this site's key; tell support", 0],
    ['ollama', [], { AI_MODEL: 'unpulled' }, 'was not found; tell support', 0],
    ['llamacpp', [{ connection: 'hang' }], { AI_TIMEOUT_SECONDS: '1' }, 'took too long to answer', 0],
  ])('gives up on %s %j %j', async (provider, steps, settings, message, retries) => {
    const { ask, pauses } = await open(provider, steps, settings);
    await expect(ask()).rejects.toMatchObject({ message });
    expect(pauses).toHaveLength(retries);
  });

  it('turns to the second provider, and back after a minute', async () => {
    const { ask, usage, time, requests } = await open('openai', [{ error: 'no-credit' }], {}, 'ollama');
    await ask();
    await ask();
    time.now += MINUTE;
    await ask();
    expect(usage.map(({ provider }) => provider)).toEqual(['ollama', 'ollama', 'openai']);
    expect(await requests()).toHaveLength(2);
  });
});
