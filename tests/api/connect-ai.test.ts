import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { doctor } from '../../src/cli/doctor.ts';
import { storeConnection } from '../../src/server/features/ai/connection.ts';
import { testApp } from '../support/app.ts';
import { newOperator, runAdmin } from '../support/operator.ts';
import { reservePort } from '../support/ports.ts';

const KEY = 'sandbox-hush-1234';
const OPENAI = { provider: 'openai', model: 'gpt-5.4-mini', key: KEY };

describe('connecting an AI in the console', () => {
  const app = testApp();
  let operator;
  beforeAll(async () => void (operator = await newOperator(app)));

  const connect = (body: object) => operator.attempt('PUT /api/admin/ai', { body });
  const writer = async () => (await app.visitor.call('GET /api/site')).writer;
  const inUse = async () => (await operator.call('GET /api/admin/ai')).connection;
  const simulator = (provider: string) => `${app.origin}/sandbox/ai/${provider}/v1`;

  it.each([
    ['openai', ['gpt-5.4-mini', 'gpt-5.4-nano', 'gpt-6-luna']],
    ['anthropic', ['claude-haiku-4-5', 'claude-opus-5-5']],
    ['gemini', ['gemini-3.8-flash']],
    ['groq', ['openai/gpt-oss-120b', 'openai/gpt-oss-20b', 'qwen/qwen3.8-27b']],
    ['openrouter', ['openai/gpt-5.4-mini', 'openai/gpt-oss-20b:free']],
  ])("lists %s's models that write, and tests one without connecting it", async (provider, models) => {
    expect(await operator.call('POST /api/admin/ai/models', { body: { provider, key: KEY } })).toEqual({
      models,
    });
    const connection = { provider, key: KEY, model: models[0] };
    const sample = await operator.call('POST /api/admin/ai/test', { body: { connection } });
    expect(sample).toMatchObject({
      text: expect.stringMatching(/^Simulated/),
      estimated: provider !== 'openrouter',
    });
    expect(sample.usd * 1e6).toBeCloseTo(
      sample.inputTokens + sample.outputTokens * (sample.estimated ? 5 : 1),
    );
    expect(await inUse()).toBeNull();
  });

  it('takes effect at once, outlives a restart, and shows the key nowhere', async () => {
    expect((await connect(OPENAI)).status).toBe(200);
    expect(await writer()).toEqual({ kind: 'ai', model: 'gpt-5.4-mini' });
    await app.restart();
    expect(await inUse()).toMatchObject({ source: 'console', hasKey: true, simulated: true, ready: true });
    const report = await doctor(app.services);
    expect(report).toMatch(/^ok +AI writing +gpt-5.4-mini answers/m);

    const trail = await operator.call('GET /api/admin/audit');
    expect(trail.rows[0]).toMatchObject({
      actor: operator.username,
      action: 'Connected gpt-5.4-mini at OpenAI',
    });
    const stored = await app.rows(sql`select * from ai_connection`);
    expect(stored).toHaveLength(1);
    expect(JSON.stringify([await inUse(), trail, stored, app.logs, report])).not.toContain('hush');
  });

  it('changes the model with the stored key, but sends that key to no other provider', async () => {
    expect((await connect({ provider: 'openai', model: 'gpt-6-luna' })).status).toBe(200);
    expect((await connect({ provider: 'groq', model: 'any' })).body.code).toBe('needs_key');
    const elsewhere = await connect({
      provider: 'custom',
      model: 'gpt-6-luna',
      address: simulator('openai'),
    });
    expect(elsewhere).toMatchObject({
      status: 502,
      body: { message: 'The model refused the key (status 401).' },
    });
  });

  it('keeps the AI in use when the new one cannot write, and says why', async () => {
    const closed = `http://127.0.0.1:${await reservePort()}`;
    for (const [body, status, cause] of [
      [{ ...OPENAI, model: 'gpt-1' }, 502, 'has no model named gpt-1'],
      [
        { provider: 'ollama', model: 'gemma4', address: `${closed}/v1` },
        502,
        `could not be reached at ${closed}`,
      ],
      [{ ...OPENAI, address: closed }, 400, 'reached at its own address'],
      [{ ...OPENAI, key: 'sandbox hush' }, 400, 'A key has no spaces'],
      [{ provider: 'llamacpp', model: 'any' }, 400, "Give the server's address"],
      [{ provider: 'ollama', model: 'any', address: 'http://me:hush@127.0.0.1/v1' }, 400, 'no password'],
      [{ provider: 'local', model: '/srv/own.gguf' }, 404, 'That built-in model was not found'],
    ] as const) {
      const refusal = await connect(body);
      expect(refusal).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
      expect(refusal.body.message).not.toContain('hush');
    }
    expect((await writer()).model).toBe('gpt-6-luna');
  });

  it('connects Ollama, which is free and writes English unless told', async () => {
    const ollama = { provider: 'ollama', address: simulator('ollama'), model: 'gemma4:latest' };
    const { models } = await operator.call('POST /api/admin/ai/models', { body: ollama });
    expect(models).toEqual(['gemma4:latest', 'llama3.2:latest']);
    await connect(ollama);
    expect(await inUse()).toMatchObject({ languages: ['en'], hasKey: false });
    expect((await operator.call('POST /api/admin/ai/test', { body: {} })).usd).toBe(0);
    expect((await operator.call('GET /api/admin/costs')).aiPrices).toMatchObject({ input: 0, output: 0 });
    await connect({ ...ollama, languages: ['en', 'sw'] });
    expect((await inUse()).languages).toEqual(['en', 'sw']);
  });

  it('notices a change that another process made', async () => {
    await storeConnection(app.services, { ...OPENAI, model: 'gpt-5.4-nano' });
    expect((await writer()).model).toBe('gpt-5.4-nano');
  });

  it('gives way to the environment, and changes nothing while that decides', async () => {
    await app.restart({ AI_PROVIDER: 'llamacpp', AI_BASE_URL: simulator('llamacpp'), AI_MODEL: 'mine' });
    expect(await inUse()).toMatchObject({ source: 'environment', provider: 'llamacpp', hasKey: false });
    expect((await writer()).model).toBe('mine');
    for (const { status, body } of [await connect(OPENAI), await operator.attempt('DELETE /api/admin/ai')]) {
      expect(status).toBe(409);
      expect(body.code).toBe('set_by_environment');
    }
    await app.restart();
    expect((await writer()).model).toBe('gpt-5.4-nano');
  });

  it('disconnects, and forgets the key', async () => {
    await operator.call('DELETE /api/admin/ai');
    expect(await writer()).toEqual({ kind: 'templates' });
    expect(await app.rows(sql`select * from ai_connection`)).toEqual([]);
    expect((await operator.attempt('POST /api/admin/ai/test', { body: {} })).body.code).toBe('no_model');
    expect(await doctor(app.services)).toMatch(/^note +AI writing +Templates write/m);
  });
});

const isOperator = async (user) => (await user.call('GET /api/operator')).operator;

describe('a new install that is not live', () => {
  const app = testApp({ FIRST_OPERATOR: 'on' });

  it('makes one operator of those who register first, until it goes live', async () => {
    const users = await Promise.all([app.newUser(), app.newUser(), app.newUser()]);
    const operators = () => Promise.all(users.map(isOperator));
    expect((await operators()).filter(Boolean)).toHaveLength(1);
    expect(await runAdmin(app, 'list')).toContain('until the site goes live');

    await app.restart({ PUBLIC_URL: app.origin, SANDBOX: 'on' });
    expect(await operators()).toEqual([false, false, false]);
    expect(app.logs.join()).toContain('no longer an operator');
    await app.restart();
    expect(await operators()).toEqual([false, false, false]);
    expect(await isOperator(await app.newUser())).toBe(false);
  });
});

describe('an install with accounts and no operator', () => {
  const app = testApp();

  it('appoints nobody while live, and otherwise its oldest account, whom a grant keeps', async () => {
    await app.restart({ FIRST_OPERATOR: 'on', SANDBOX: 'off' });
    const oldest = await app.newUser();
    app.advance(1000);
    const next = await app.newUser();
    expect(await isOperator(oldest)).toBe(false);

    await app.restart({ FIRST_OPERATOR: 'on' });
    expect(await isOperator(oldest)).toBe(true);
    expect(await isOperator(next)).toBe(false);
    expect(await runAdmin(app, 'grant', oldest.username)).toContain('is now an operator');
    await app.restart({ FIRST_OPERATOR: 'on', PUBLIC_URL: app.origin });
    expect(await isOperator(oldest)).toBe(true);

    await runAdmin(app, 'revoke', oldest.username);
    await app.restart({ FIRST_OPERATOR: 'on' });
    expect(await isOperator(oldest)).toBe(false);
    expect(await isOperator(next)).toBe(false);
  });
});
