import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { apiClient, newAccount, PASSWORD } from '../support/client.ts';

const app = testApp();
const register = (details) => app.visitor.attempt('POST /api/auth/register', { body: newAccount(details) });
const logIn = (emailOrUsername, password = PASSWORD, headers = {}) =>
  app.visitor.attempt('POST /api/auth/login', { body: { emailOrUsername, password }, headers });

describe('registering', () => {
  it('signs the user in, with the default role and zone', async () => {
    const user = await app.newUser({ role: '', company: undefined });
    expect(await user.call('GET /api/auth/profile')).toMatchObject({
      email: user.email,
      company: '',
      role: 'Other',
      timeZone: 'Africa/Nairobi',
    });
  });

  it.each([
    [{ fullName: '  ' }, 'Full name is required.'],
    [{ email: 'honey' }, 'Email must look like name@example.com.'],
    [{ password: 'short' }, 'Password must be at least 8 characters.'],
    [{ username: 'a@b.co' }, 'Username can hold only letters, digits, dots, dashes and underscores.'],
    [{ role: 'King' }, 'role must be one of: Social Media Manager, Freelancer, Agency, Other.'],
    [
      { fullName: 'a\u0000b' },
      'The text holds a null character or half of an emoji. Remove it and try again.',
    ],
  ])('refuses %j and names the cause', async (details, message) => {
    expect(await register(details)).toMatchObject({ status: 400, body: { success: false, message } });
  });

  it('keeps emails and usernames unique in any letter case, also in a race', async () => {
    const both = await Promise.all([register({ username: 'Asali' }), register({ username: 'ASALI' })]);
    expect(both.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    const user = await app.newUser();
    expect((await register({ email: user.email.toUpperCase() })).body.code).toBe('email_taken');
  });
});

describe('logging in', () => {
  it('takes the email or the username in any case', async () => {
    const user = await app.newUser();
    expect((await logIn(user.email.toUpperCase())).status).toBe(200);
    expect((await logIn(user.username.toUpperCase())).status).toBe(200);
  });

  it('answers a wrong password and an unknown account alike', async () => {
    const user = await app.newUser();
    const [wrong, unknown] = [await logIn(user.email, 'not the password'), await logIn('nobody')];
    expect(wrong.status).toBe(401);
    expect(unknown.status).toEqual(wrong.status);
    expect(unknown.body).toEqual(wrong.body);
  });

  it('limits guesses by account, leaving others at the same address alone', async () => {
    const [target, neighbour] = [await app.newUser(), await app.newUser()];
    for (let guess = 0; guess < 10; guess += 1)
      await logIn(guess % 2 ? target.email : target.username, 'a guess');
    const refused = await logIn(target.email);
    expect(refused.status).toBe(429);
    expect(refused.headers.get('retry-after')).toBe('900');
    expect((await logIn(neighbour.email)).status).toBe(200);
    app.advance(15 * MINUTE);
    expect((await logIn(target.email)).status).toBe(200);
  });

  it("lets a browser that has logged in before past a stranger's guesses, with a limit of its own", async () => {
    const [target, stranger] = [await app.newUser(), await app.newUser()];
    const markOf = ({ headers }) => ({
      cookie: headers
        .getSetCookie()
        .find((one) => one.startsWith('chapisha_known'))
        .split(';')[0],
    });
    const others = markOf(await logIn(stranger.email));
    const shared = markOf(await logIn(stranger.email, PASSWORD, markOf(await logIn(target.email))));
    const statusFrom = async (browser, password = PASSWORD) =>
      (await logIn(target.email, password, browser)).status;

    for (let guess = 0; guess < 10; guess += 1) await statusFrom({}, 'a guess');
    expect(await statusFrom(shared)).toBe(200);
    expect(await statusFrom({})).toBe(429);
    expect(await statusFrom(others)).toBe(429);
    for (let guess = 0; guess < 10; guess += 1) await statusFrom(shared, 'a guess');
    expect(await statusFrom(shared)).toBe(429);

    const body = { currentPassword: PASSWORD, newPassword: `${PASSWORD}!` };
    const changer = markOf(await target.attempt('PUT /api/auth/change-password', { body }));
    app.advance(15 * MINUTE);
    for (let guess = 0; guess < 10; guess += 1) await statusFrom({}, 'a guess');
    expect(await statusFrom(shared, body.newPassword)).toBe(429);
    expect(await statusFrom(changer, body.newPassword)).toBe(200);
  });

  it('marks cookies Secure only behind a TLS proxy', async () => {
    const user = await app.newUser();
    const cookie = async (headers) => (await logIn(user.email, PASSWORD, headers)).headers.getSetCookie()[0];
    expect(await cookie({})).toMatch(/HttpOnly/);
    expect(await cookie({})).not.toMatch(/Secure/);
    expect(await cookie({ 'x-forwarded-proto': 'https' })).toMatch(/Secure/);
  });
});

describe('a session', () => {
  it('lasts 30 days from its last use', async () => {
    const user = await app.newUser();
    for (const [days, status] of [
      [29, 200],
      [29, 200],
      [31, 401],
    ]) {
      app.advance(days * DAY);
      expect((await user.attempt('GET /api/auth/profile')).status).toBe(status);
    }
  });

  it('ends at logout, and only that one', async () => {
    const user = await app.newUser();
    const other = apiClient(app.origin, (await logIn(user.email)).body.token);
    await user.call('POST /api/auth/logout');
    expect((await user.attempt('GET /api/auth/profile')).status).toBe(401);
    expect((await other.attempt('GET /api/auth/profile')).status).toBe(200);
  });

  it('needs the XSRF header for a write by cookie', async () => {
    const user = await app.newUser();
    const cookies = (await logIn(user.email)).headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    const cookie = cookies.join('; ');
    const logOut = (headers) =>
      app.visitor.attempt('POST /api/auth/logout', { headers: { cookie, ...headers } });
    expect((await app.visitor.attempt('GET /api/auth/profile', { headers: { cookie } })).status).toBe(200);
    expect((await logOut({})).status).toBe(403);
    expect((await logOut({ 'x-xsrf-token': cookies[1].split('=')[1] })).status).toBe(200);
  });

  it('leaves neither its token nor the password in the database or the log', async () => {
    const user = await app.newUser();
    const rows = await app.rows(
      sql`select s::text, u::text from sessions s join users u on u.id = s.user_id`,
    );
    const kept = JSON.stringify(rows) + app.logs.join();
    expect(kept).toContain('$argon2id$');
    expect(kept).not.toContain(user.token);
    expect(kept).not.toContain(PASSWORD);
  });
});
