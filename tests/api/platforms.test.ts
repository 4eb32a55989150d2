import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';

const app = testApp();
const land = async (url, cookie = '') =>
  (await fetch(url, { redirect: 'manual', headers: { cookie } })).headers.get('location');

describe('connecting', () => {
  it('connects all five networks, by any of their names', async () => {
    const user = await app.connectedUser('FACEBOOK', 'Instagram', 'twitter', 'youtube', 'TikTok');
    const { platforms, channels } = await user.call('GET /api/platforms');
    expect(platforms.toSorted()).toEqual(['Facebook', 'Instagram', 'TikTok', 'X (Twitter)', 'YouTube']);
    expect(channels.map(({ sandbox }) => sandbox)).toEqual([true, true, true, true, true]);
  });

  it('names an unknown platform', async () => {
    const { status, body } = await (
      await app.newUser()
    ).attempt('POST /api/platforms/connect', { body: { platform: 'MySpace' } });
    expect(status).toBe(400);
    expect(body.message).toMatch('"MySpace" is not a platform');
  });

  it('starts X by redirect, with PKCE, from the cookie alone', async () => {
    const consent = new URL(
      await land(`${app.origin}/api/twitter/auth/twitter`, (await app.newUser()).cookie),
    );
    expect(consent.searchParams.get('code_challenge_method')).toBe('S256');
  });

  it('lets the user choose among several Pages', async () => {
    const [user, stranger] = [await app.newUser(), await app.newUser()];
    const params = { id: (await user.connect('Facebook', 'all')).choose };
    const { accounts } = await user.call('GET /api/platforms/choices/:id', { params });
    expect(accounts).toHaveLength(3);
    expect((await stranger.attempt('GET /api/platforms/choices/:id', { params })).status).toBe(404);

    await user.call('POST /api/platforms/choices/:id', { params, body: { accountIds: [accounts[1].id] } });
    expect((await user.channels()).map(({ name }) => name)).toEqual([accounts[1].name]);
  });

  it('says so when the shared Page has no Instagram account', async () => {
    expect(await (await app.newUser()).connect('Instagram', 'sample.market')).toEqual({
      failed: 'instagram',
      reason: 'no-accounts',
    });
  });

  it("takes a state once, and never from another user's browser", async () => {
    const [user, stranger] = [await app.newUser(), await app.newUser()];
    expect(await land(await user.consent('X'), stranger.cookie)).toContain('reason=other-browser');
    const callback = await user.consent('X');
    expect(await land(callback, user.cookie)).toContain('connected=x');
    expect(await land(callback, user.cookie)).toContain('reason=expired');
    expect(await stranger.channels()).toEqual([]);
  });

  it("gives X's return a code that works once, for a minute, in one browser", async () => {
    const [user, stranger] = [await app.newUser(), await app.newUser()];
    const exchange = (code, { cookie }) =>
      app.visitor.attempt('POST /api/auth/exchange', { body: { code }, headers: { cookie } });
    const { token: code } = await user.connect('X');
    expect(code).not.toBe(user.token);
    expect((await exchange(code, stranger)).status).toBe(400);
    expect((await exchange(code, user)).body).toEqual({ token: user.token });
    expect((await exchange(code, user)).status).toBe(400);

    const { token: later } = await user.connect('X');
    app.advance(MINUTE);
    expect((await exchange(later, user)).status).toBe(400);
  });

  it('keeps tokens out of the database and the log', async () => {
    await app.connectedUser('X');
    const rows = await app.rows(
      sql`select sealed_credentials as sealed, c::text from channels c where network = 'x'`,
    );
    const { accessToken, refreshToken } = app.services.vault.open(rows[0].sealed);
    for (const secret of [accessToken, refreshToken])
      expect(JSON.stringify(rows) + app.logs.join()).not.toContain(secret);
  });
});

describe('disconnecting', () => {
  it('holds scheduled posts, and resumes them on reconnecting', async () => {
    const user = await app.newUser();
    await user.connect('X', 'sample_salon');
    const text = uniqueText();
    const { id } = await user.save({ platform: 'X', text, scheduledTime: app.in(HOUR) });
    expect((await user.channels())[0].waitingPosts).toBe(1);

    expect((await user.call('POST /api/platforms/disconnect', { body: { platform: 'X' } })).heldPosts).toBe(
      1,
    );
    await app.runFor(2 * HOUR);
    expect(await user.post(id)).toMatchObject({ status: 'held', deliveries: [{ holds: ['reconnect'] }] });

    await user.connect('X', 'sample_salon');
    await app.runDue();
    expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
  });

  it('releases no stale post on reconnecting', async () => {
    const user = await app.newUser();
    await user.connect('X', 'sample_salon');
    const { id } = await user.save({ platform: 'X', text: uniqueText(), scheduledTime: app.in(HOUR) });
    await user.call('POST /api/platforms/disconnect', { body: { platform: 'X' } });
    app.advance(8 * HOUR);
    await user.connect('X', 'sample_salon');
    expect((await user.post(id)).deliveries[0]).toMatchObject({ holds: ['late'], nextAttemptAt: null });
  });
});

describe('revoking at Meta', () => {
  const alone = testApp();

  it("waits for the last of a person's channels, since it ends them all", async () => {
    const user = await alone.newUser();
    const revokes = async () => (await alone.sandbox.send('calls')).facebook.revoke;
    await user.connect('Facebook');
    await user.connect('Instagram');
    await user.call('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } });
    expect(await revokes()).toBe(0);
    await user.call('POST /api/platforms/disconnect', { body: { platform: 'Instagram' } });
    expect(await revokes()).toBe(1);
    expect(alone.logs.join()).not.toContain('could not be revoked');
  });
});
