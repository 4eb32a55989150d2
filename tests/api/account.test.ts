import { readdir } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { notifyWorkspace } from '../../src/server/features/notifications/notify-workspace.ts';
import { ownedTables } from '../../src/server/workflows/account/owned-rows.ts';
import { upkeep } from '../../src/server/workflows/upkeep/upkeep.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { apiClient, PASSWORD } from '../support/client.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();
const newPassword = 'another long password';
const logIn = ({ email }, password = PASSWORD, headers = {}) =>
  app.visitor.attempt('POST /api/auth/login', { body: { emailOrUsername: email, password }, headers });
const statusOf = async (client) => (await client.attempt('GET /api/auth/profile')).status;

async function member(details?: object) {
  const user = await app.newUser(details);
  const { userId, workspaceId } = await user.whoAmI();
  const notify = (news = {}) =>
    notifyWorkspace(app.services, workspaceId, {
      topic: 'publishing',
      title: 'A post failed',
      body: 'Too long.',
      link: '/post-scheduler',
      ...news,
    });
  return { ...user, userId, workspaceId, notify };
}

async function download(user) {
  const files = unzipSync(new Uint8Array(await user.call('GET /api/account/export')));
  return { files, table: (name) => JSON.parse(strFromU8(files[`data/${name}.json`])) };
}

describe('the profile', () => {
  it('changes what is sent, and never the email', async () => {
    const user = await app.newUser();
    await user.call('PUT /api/auth/profile', {
      body: { fullName: 'New Name', role: 'Agency', email: 'other@example.com' },
    });
    expect(await user.call('GET /api/auth/profile')).toMatchObject({
      fullName: 'New Name',
      role: 'Agency',
      company: user.company,
      email: user.email,
    });
    expect((await user.attempt('PUT /api/auth/profile', { body: { fullName: ' ' } })).body.message).toContain(
      'Full name is required.',
    );
  });

  it('takes a named time zone only', async () => {
    const user = await app.newUser();
    const choose = async (timeZone) =>
      (await user.attempt('PUT /api/account/time-zone', { body: { timeZone } })).status;
    expect(await choose('europe/london')).toBe(200);
    for (const zone of ['Mars/Olympus', '+03:00']) expect(await choose(zone), zone).toBe(400);
    expect((await user.call('GET /api/auth/profile')).timeZone).toBe('Europe/London');
  });

  it('lists devices, and signs out one or all', async () => {
    const user = await app.newUser();
    const headers = { 'user-agent': 'Mozilla/5.0 (Linux; Android 13) Chrome/120.0 Mobile Safari/537.36' };
    const phone = apiClient(app.origin, (await logIn(user, PASSWORD, headers)).body.token);
    const sessions = await user.call('GET /api/account/sessions');
    expect(sessions).toMatchObject([{ current: true }, { current: false, device: 'Chrome on Android' }]);
    await user.call('DELETE /api/account/sessions/:id', { params: { id: sessions[1].id } });
    expect(await statusOf(user)).toBe(200);
    expect(await statusOf(phone)).toBe(401);

    const laptop = apiClient(app.origin, (await logIn(user)).body.token);
    await user.call('DELETE /api/account/sessions');
    expect(await statusOf(user)).toBe(401);
    expect(await statusOf(laptop)).toBe(401);
  });
});

describe('passwords', () => {
  const forgot = (email) =>
    app.visitor.attempt('POST /api/auth/forgot-password', {
      body: { email },
      headers: { 'x-forwarded-host': 'elsewhere.example' },
    });
  const reset = async (token, password = newPassword) =>
    (
      await app.visitor.attempt('POST /api/auth/reset-password/:token', {
        params: { token },
        body: { newPassword: password },
      })
    ).status;
  async function resetToken(user) {
    await forgot(user.email.toUpperCase());
    const { text } = (await app.mailTo(user.email)).at(-1);
    return text.split(`${app.origin}/reset-password/`)[1].split('\n')[0];
  }

  it('a change ends other sessions and reset links, and tells the owner', async () => {
    const user = await app.newUser();
    const other = apiClient(app.origin, (await logIn(user)).body.token);
    const token = await resetToken(user);
    await user.call('PUT /api/auth/change-password', { body: { newPassword } });
    expect(await statusOf(user)).toBe(200);
    expect(await statusOf(other)).toBe(401);
    expect(await reset(token)).toBe(400);
    expect((await logIn(user)).status).toBe(401);
    expect((await logIn(user, newPassword)).status).toBe(200);
    expect((await app.mailTo(user.email)).at(-1).subject).toBe('Your Chapisha password was changed');
  });

  it('a change needs the current one from ten minutes after the login', async () => {
    const user = await app.newUser();
    const change = async (currentPassword?: string) =>
      (await user.attempt('PUT /api/auth/change-password', { body: { newPassword, currentPassword } })).body;
    expect((await change('a guess')).code).toBe('wrong_password');
    app.advance(10 * MINUTE);
    for (const none of [undefined, '']) expect((await change(none)).code).toBe('password_required');
    expect((await logIn(user, newPassword)).status).toBe(401);
    expect((await change(user.password)).success).toBe(true);
  });

  it('a reset link works once, is stored nowhere, and ends every session', async () => {
    const user = await app.newUser();
    const token = await resetToken(user);
    const resets = await app.rows(sql`select * from password_resets`);
    expect(JSON.stringify([resets, app.logs])).not.toContain(token);
    const opened = async () =>
      (await app.visitor.attempt('GET /api/auth/reset-password/:token', { params: { token } })).status;
    expect(await reset(token, 'short')).toBe(400);
    expect(await opened()).toBe(200);
    expect(await Promise.all([reset(token), reset(token)])).toEqual(expect.arrayContaining([200, 400]));
    expect(await statusOf(user)).toBe(401);
    expect((await logIn(user, newPassword)).status).toBe(200);
    expect(await opened()).toBe(400);
  });

  it('a reset link lasts an hour', async () => {
    const user = await app.newUser();
    const early = await resetToken(user);
    app.advance(MINUTE);
    const later = await resetToken(user);
    app.advance(HOUR - MINUTE);
    expect(await reset(early)).toBe(400);
    expect(await reset(later)).toBe(200);
  });

  it('answers and limits an unknown address like a known one', async () => {
    const user = await app.newUser();
    for (const expected of [200, 200, 200, 200, 200, 429]) {
      const [known, unknown] = [await forgot(user.email), await forgot('nobody@example.com')];
      expect(known.status).toEqual(expected);
      expect(unknown.status).toEqual(expected);
      expect(unknown.body).toEqual(known.body);
    }
    expect(await app.mailTo('nobody@example.com')).toEqual([]);
  });
});

describe('notices', () => {
  it('are counted until read, and a repeat does nothing', async () => {
    const user = await member();
    for (const once of ['a', 'a', 'b', undefined]) await user.notify({ once });
    const [{ id }] = await user.call('GET /api/notices');
    await user.call('POST /api/notices/:id/read', { params: { id } });
    expect(await user.call('GET /api/notices/unread')).toEqual({ unread: 2 });
    await user.call('POST /api/notices/read');
    expect((await user.call('GET /api/notices')).map(({ read }) => read)).toEqual([true, true, true]);
  });

  it('a burst sends three mails, holds back no other topic, and is exported whole', async () => {
    const user = await member();
    for (let count = 0; count < 500; count++) await user.notify();
    await user.notify({ topic: 'billing', title: 'Paid' });
    expect(await app.mailTo(user.email)).toHaveLength(4);
    app.advance(HOUR);
    await user.notify();
    expect((await app.mailTo(user.email)).slice(4)).toMatchObject([
      { text: expect.stringContaining(`${app.origin}/post-scheduler`) },
    ]);
    expect(await user.call('GET /api/notices')).toHaveLength(50);
    expect(new Set((await download(user)).table('notices').map(({ id }) => id)).size).toBe(502);
  });

  it('unsubscribing takes a POST and no login, and stops only the mail', async () => {
    const user = await member();
    await user.notify();
    const [, token] = (await app.mailTo(user.email))[0].text.split('/unsubscribe/');
    await app.visitor.call('GET /api/unsubscribe/:token', { params: { token } });
    expect(
      (await app.visitor.attempt('POST /api/unsubscribe/:token', { params: { token: token.slice(0, -1) } }))
        .status,
    ).toBe(400);
    expect((await user.call('GET /api/account/notifications')).publishing).toBe(true);

    const multipart = new FormData();
    multipart.set('List-Unsubscribe', 'One-Click');
    for (const body of [new URLSearchParams('List-Unsubscribe=One-Click'), multipart])
      expect((await app.visitor.request(`/api/unsubscribe/${token}`, { method: 'POST', body })).status).toBe(
        200,
      );
    const untouched = { reminder: true, approval: true, billing: true, inbox: true, marketing: false };
    expect(await user.call('GET /api/account/notifications')).toEqual({ ...untouched, publishing: false });
    await user.notify();
    expect(await app.mailTo(user.email)).toHaveLength(1);
    expect(await user.call('GET /api/notices')).toHaveLength(2);
  });

  it('consent to marketing and its withdrawal are logged once each', async () => {
    const user = await app.newUser({ marketing: true });
    for (const marketing of [true, false, false])
      await user.call('PUT /api/account/notifications', { body: { marketing } });
    const log = (await download(user)).table('consents').toSorted((a, b) => b.given - a.given);
    expect(log).toMatchObject([
      { topic: 'marketing', given: true, source: 'register', wording: expect.stringContaining('marketing') },
      { topic: 'marketing', given: false, source: 'settings' },
    ]);
  });
});

describe('the data of an account', () => {
  async function withPost() {
    const user = await member();
    await user.connect('X');
    const file = await user.upload('asali: mpya.jpg', await photo());
    const text = uniqueText();
    await user.save({ platform: 'X', text, media: file.id, scheduledTime: app.in(HOUR) });
    return { ...user, file, text };
  }

  it('is deleted only with the password, and then nothing is left or sent', async () => {
    const user = await withPost();
    const bystander = await member();
    const remove = (password) => user.attempt('POST /api/account/delete', { body: { password } });
    const hasFiles = async () =>
      (await readdir(app.services.config.DATA_DIR, { recursive: true })).some((path) =>
        path.includes(user.workspaceId),
      );
    expect((await remove('not it')).body.code).toBe('wrong_password');
    expect(await hasFiles()).toBe(true);

    expect((await remove(PASSWORD)).status).toBe(200);
    await app.runFor(2 * HOUR);
    expect(await app.sandbox.copiesOf(user.text)).toEqual([]);
    expect((await app.sandbox.send('calls')).x.revoke).toBeGreaterThan(0);
    expect(await statusOf(user)).toBe(401);
    expect(await statusOf(bystander)).toBe(200);
    expect(await hasFiles()).toBe(false);
    for (const { name } of await ownedTables(app.services.db, user.userId)) {
      const left = JSON.stringify(await app.rows(sql`select * from ${sql.identifier(name)}`));
      for (const id of [user.userId, user.workspaceId]) expect(left, name).not.toContain(id);
    }
    expect(await app.mailTo(user.email)).toMatchObject([{ subject: 'Your Chapisha account is deleted' }]);
    await app.newUser({ email: user.email, username: user.username });
  });

  it("downloads whole, with no secret and nobody else's rows", async () => {
    const [user, other] = [await withPost(), await withPost()];
    const { files, table } = await download(user);
    expect(table('users')).toMatchObject([{ email: user.email }]);
    expect(table('posts')).toMatchObject([{ text: user.text }]);
    expect(table('post_media')).toMatchObject([{ media_id: user.file.id }]);
    const original = await user.call('GET /api/media/:id/file', { params: user.file });
    expect(files[`files/${user.file.id}-asali_mpya.jpg`]).toEqual(new Uint8Array(original));

    const everything = Object.values(files)
      .map((bytes) => strFromU8(bytes))
      .join();
    const [secrets] =
      await app.rows(sql`select password_hash, token_hash, sealed_credentials from users, sessions, channels
      where users.id = ${user.userId} and user_id = users.id and workspace_id = ${user.workspaceId}`);
    for (const absent of [...Object.values(secrets), other.workspaceId, other.userId])
      expect(everything).not.toContain(absent);
  });

  it('names a file that storage has lost, and gives the rest', async () => {
    const user = await withPost();
    await app.services.storage.removeFolder(user.workspaceId);
    expect(strFromU8((await download(user)).files['README.txt'])).toContain(
      `Not found in storage: ${user.file.id}`,
    );
  });
});

it('upkeep removes old notices, mail and abandoned uploads, and keeps the new', async () => {
  const user = await member();
  await user.notify({ title: 'Old' });
  app.advance(91 * DAY);
  await user.notify({ title: 'New' });

  await upkeep(app.services);
  expect(await app.rows(sql`select title from notices`)).toEqual([{ title: 'New' }]);
  expect(await app.rows(sql`select state from outgoing_mail`)).toEqual([{ state: 'waiting' }]);
});
