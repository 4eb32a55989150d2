import { describe, expect, test, vi } from 'vitest';
import { image, MINUTE, redirectOf, startSandbox, type Harness } from './harness.ts';
import {
  askForToken,
  callerOfGraph,
  codesOf,
  connectMeta,
  dialogPath,
  INSTAGRAM,
  PAGE,
} from './meta-caller.ts';
import { connectX } from './x-caller.ts';

/** Each connects, then gives a function that publishes a text and reports the status and codes. */
const PUBLISHERS = {
  async x(box: Harness) {
    const x = await connectX(box);
    return async (text: string) => String((await x.tweet(text)).status);
  },
  async facebook(box: Harness) {
    const { page } = await connectMeta(box);
    return async (message: string) => outcomeOf(await page.post(`/${PAGE}/feed`, { message }));
  },
  async instagram(box: Harness) {
    const { user, page } = await connectMeta(box);
    const url = box.host(await image('jpeg'));
    return async (caption: string) => {
      const { id } = (await user.post(`/${INSTAGRAM}/media`, { image_url: url, caption })).body;
      await user.get(`/${id}`);
      return outcomeOf(await page.post(`/${INSTAGRAM}/media_publish`, { creation_id: id }));
    };
  },
};

const FAULTS = [
  { fault: 'accept-then-drop', stored: 1, x: 'dropped', facebook: 'dropped', instagram: 'dropped' },
  { fault: 'accept-then-500', stored: 1, x: '500', facebook: '500 2', instagram: '400 4/2207051' },
  { fault: 'drop', stored: 0, x: 'dropped', facebook: 'dropped', instagram: 'dropped' },
  { fault: 'refuse', stored: 0, x: '403', facebook: '400 368/1404102', instagram: '400 25/2207050' },
  { fault: 'rate-limit', stored: 0, x: '429', facebook: '400 80001', instagram: '400 80002' },
  { fault: 'expire-token', stored: 0, x: '401', facebook: '400 190/463', instagram: '400 190/463' },
];

function outcomeOf(answer: Parameters<typeof codesOf>[0] & { status: number }): string {
  return `${answer.status} ${codesOf(answer)}`.trim();
}

describe.each(['x', 'facebook', 'instagram'] as const)('%s', (service) => {
  test.each(FAULTS)('$fault', async ({ fault, stored, ...outcomes }) => {
    const box = await startSandbox();
    const publish = await PUBLISHERS[service](box);
    await box.control('/faults', { service, fault });
    expect(await publish('First').catch(() => 'dropped')).toBe(outcomes[service]);
    expect((await box.control('/posts')).body).toHaveLength(stored);
    // Only an expired token outlasts its fault.
    expect(await publish('Second')).toMatch(fault === 'expire-token' ? outcomes[service] : /^20[01]$/);
    expect((await box.control('/calls')).body[service].publish).toBe(2);
  });
});

test('times counts down, and 0 clears', async () => {
  const box = await startSandbox();
  const publish = await PUBLISHERS.x(box);
  await box.control('/faults', { service: 'x', fault: 'refuse', times: 3 });
  expect(await publish('A')).toBe('403');
  expect(await publish('A')).toBe('403');
  await box.control('/faults', { service: 'x', fault: 'refuse', times: 0 });
  expect(await publish('A')).toBe('201');
});

test('a hang takes no effect and does not hold the server open', async () => {
  const box = await startSandbox();
  const publish = await PUBLISHERS.facebook(box);
  await box.control('/faults', { service: 'facebook', fault: 'hang' });
  const outcome = publish('Never').catch(() => 'dropped');
  await vi.waitUntil(async () => (await box.control('/calls')).body.facebook.publish === 1, 30_000);
  expect((await box.control('/posts')).body).toEqual([]);
  await box.app.close();
  expect(await outcome).toBe('dropped');
});

test('latency holds the answer after the effect, until the server closes', async () => {
  const box = await startSandbox();
  const publish = await PUBLISHERS.facebook(box);
  await box.control('/latency', { ms: 10 * MINUTE });
  const answered = vi.fn();
  const outcome = publish('Slow').then(answered);
  await vi.waitUntil(async () => (await box.control('/posts')).body.length === 1, 30_000);
  expect(answered).not.toHaveBeenCalled();
  await box.app.close();
  await outcome;
  expect(answered).toHaveBeenCalledWith('200');
});

test('a seed repeats its faults, and rate 0 ends them', async () => {
  const box = await startSandbox();
  const publish = await PUBLISHERS.x(box);
  const run = async (name: string, rate: number) => {
    await box.control('/faults', { seed: 1, rate });
    const outcomes = [];
    for (const index of [1, 2, 3, 4]) outcomes.push(await publish(`${name} ${index}`).catch(() => 'dropped'));
    return outcomes;
  };
  const first = await run('A', 0.5);
  expect(new Set(first).size).toBeGreaterThan(2);
  expect(await run('B', 0.5)).toEqual(first);
  expect(await run('C', 0)).toEqual(['201', '201', '201', '201']);
});

test('each new person at Meta has one Page, and is deauthorized alone', async () => {
  const box = await startSandbox();
  await box.control('/consent', { auto: true, account: 'new' });
  const connect = async () => {
    const { code = '' } = redirectOf(await box.request(dialogPath()));
    return callerOfGraph(box, (await askForToken(box, { code })).body.access_token);
  };
  const [first, second] = [await connect(), await connect()];
  await box.control('/deauthorize', { service: 'facebook', account: 'sample.shop4' });
  expect(codesOf(await first.get('/me'))).toBe('190/458');
  expect(
    (await second.get('/me/accounts', { fields: 'username,instagram_business_account{username}' })).body.data,
  ).toMatchObject([
    { username: 'sample.shop5', instagram_business_account: { username: 'sample.shop5.photos' } },
  ]);
});
