import { describe, expect, it } from 'vitest';
import { ROUTES } from '../../src/contract/index.ts';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { siteFacts } from '../../src/server/features/support/site-facts.ts';
import { startWorker } from '../../src/server/worker.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newOperator } from '../support/operator.ts';

describe('a trial install', () => {
  const app = testApp();

  it('compresses a long answer for a caller that accepts it', async () => {
    const encodingFor = async (accepted: string) => {
      const answer = await app.visitor.request('/api/openapi.json', {
        headers: { 'accept-encoding': accepted },
      });
      expect(await answer.json()).toHaveProperty('paths');
      return answer.headers.get('content-encoding');
    };
    expect(await encodingFor('gzip, br')).toBe('br');
    expect(await encodingFor('identity')).toBeNull();
  });

  it('is healthy only while a worker is seen, and a post missed meanwhile goes out once, as late', async () => {
    const health = () => app.visitor.attempt('GET /api/health');
    await (await startWorker(app.services)).stop();
    expect((await health()).status).toBe(200);
    const user = await app.connectedUser('X');
    const text = uniqueText();
    const { id } = await user.save({ platform: 'X', text, scheduledTime: app.in(0) });

    app.advance(2 * MINUTE);
    expect(await health()).toMatchObject({ status: 503, body: { code: 'worker_down' } });
    const worker = await startWorker(app.services);
    await expect
      .poll(async () => (await user.post(id)).deliveries[0], { timeout: 30_000 })
      .toMatchObject({ state: 'published', late: true });
    await worker.stop();
    expect((await health()).status).toBe(200);
    expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
  });

  it('documents every route', async () => {
    const { paths } = await (await app.visitor.request('/api/openapi.json')).json();
    for (const key of Object.keys(ROUTES)) {
      const [method, path] = key.split(' ');
      expect(paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()].summary).toBe(ROUTES[key].summary);
    }
    expect((await app.visitor.request('/api/docs')).status).toBe(200);
  });

  const sent = (body: string, type = 'application/json') => ({
    method: 'POST',
    headers: { 'content-type': type },
    body,
  });

  it.each([
    ['/api/auth/login', sent('{"a'), 400, 'not_json'],
    ['/api/auth/login', sent('{}', 'text/plain'), 400, 'not_json'],
    ['/api/auth/login', sent('[]'), 400, 'invalid_input'],
    ['/api/auth/login', sent(' '.repeat(1_100_000)), 413, 'too_large'],
    ['/api/nothing', {}, 404, 'not_found'],
    ['/api/media/%E0%A4%A/file', {}, 400, 'bad_address'],
  ])('answers malformed request %# in the one error shape', async (path, init, status, code) => {
    const response = await app.visitor.request(path, init);
    expect(response.status).toEqual(status);
    expect(await response.json()).toEqual({ success: false, code, message: expect.any(String) });
  });

  it('refuses to start with another secret key, and changes nothing', async () => {
    const user = await app.connectedUser('X');
    await expect(app.restart({ SECRET_KEY: 'another key of at least 32 characters' })).rejects.toThrow(
      'another secret key',
    );
    await app.restart();
    const post = await user.save({ platform: 'X', text: uniqueText(), scheduledTime: app.in(0) });
    expect((await user.call('POST /api/posts/execute/:id', { params: post })).post.posted).toBe(true);
  });
});

describe('a live install', () => {
  const app = testApp({
    PUBLIC_URL: 'https://posts.example.com',
    X_CLIENT_ID: 'id',
    X_CLIENT_SECRET: 'secret',
  });

  it('promises a community only where there is one', () => {
    const promised = (COMMUNITY_URL?: string) =>
      siteFacts({ ...app.services, config: { ...app.services.config, COMMUNITY_URL } }).freeSupport;
    expect(promised()).toBe('Support by contact form');
    expect(promised('https://forum.example')).toBe('Community support');
  });

  it('has no sandbox, and names the settings that a network lacks', async () => {
    expect((await app.visitor.request('/sandbox/control/posts')).status).toBe(404);
    const answer = await (
      await app.newUser()
    ).attempt('POST /api/platforms/connect', { body: { platform: 'Facebook' } });
    expect(answer).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('META_APP_ID and META_APP_SECRET') },
    });
  });

  it('sends people to the real consent page, and finishes only in their own browser', async () => {
    const { authorizeUrl } = await (
      await newOperator(app)
    ).call('POST /api/platforms/connect', { body: { platform: 'X' } });
    const { origin, searchParams } = new URL(authorizeUrl);
    expect(origin).toBe('https://x.com');
    expect(searchParams.get('redirect_uri')).toBe('https://posts.example.com/api/platforms/callback/x');

    app.services.networks.x.client.auth.connect = () =>
      Promise.reject(new Error('The live service must not be called'));
    const landing = await app.visitor.request(
      `/api/platforms/callback/x?code=c&state=${searchParams.get('state')}`,
    );
    expect(landing.headers.get('location')).toContain('reason=other-browser');
  });

  it('leaves it to the browser to judge the address behind a proxy, which may rewrite Host', async () => {
    const answer = await fetch(`${app.origin}/api/site`, { headers: { 'x-forwarded-proto': 'https' } });
    expect(await answer.json()).toMatchObject({ warning: null, publicUrl: 'https://posts.example.com' });
  });

  it('names a wrong PUBLIC_URL, and still signs people in', async () => {
    expect((await app.visitor.call('GET /api/site')).warning).toContain('PUBLIC_URL');
    expect((await (await app.newUser()).attempt('GET /api/auth/profile')).status).toBe(200);
  });
});
