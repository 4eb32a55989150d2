import { createHmac } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';

const app = testApp();
const SANDBOX_SECRET = 'sandbox-meta-secret';

function sign(userId: string, secret = SANDBOX_SECRET) {
  const claim = { algorithm: 'HMAC-SHA256', issued_at: app.now().getTime() / 1000, user_id: userId };
  const payload = Buffer.from(JSON.stringify(claim)).toString('base64url');
  return `${createHmac('sha256', secret).update(payload).digest('base64url')}.${payload}`;
}

const postForm = (path: string, fields: Record<string, string>) =>
  app.visitor.request(path, { method: 'POST', body: new URLSearchParams(fields) });
const callBack = (name: string, signed: string) => postForm(`/api/meta/${name}`, { signed_request: signed });
const platformsOf = async (user) => (await user.call('GET /api/platforms')).platforms.toSorted();

async function metaUser() {
  const user = await app.connectedUser('Facebook', 'Instagram', 'X');
  const [{ grantor }] = await app.rows(sql`select grantor from channels where grantor like 'meta:%'`);
  return { ...user, metaId: grantor.replace('meta:', '') };
}

describe('deauthorizing', () => {
  it("disconnects the person's accounts in every workspace, and holds their posts", async () => {
    const [user, colleague] = [await metaUser(), await metaUser()];
    const text = uniqueText();
    const { id } = await user.save({ platform: 'Facebook', text, scheduledTime: app.in(HOUR) });

    expect((await callBack('deauthorize', sign(user.metaId))).status).toBe(200);
    expect(await platformsOf(user)).toEqual(['X (Twitter)']);
    expect(await platformsOf(colleague)).toEqual(['X (Twitter)']);
    expect((await user.post(id)).deliveries[0].holds).toEqual(['reconnect']);

    await user.connect('Facebook');
    await app.runFor(HOUR);
    expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
  });
});

describe('deleting data', () => {
  it('deletes what Meta gave us, keeps what the user wrote, and shows a status page', async () => {
    const user = await metaUser();
    const sent = await user.save({ platform: 'Facebook', text: uniqueText() });
    await app.runDue();
    const waiting = await user.save({
      platform: 'Facebook',
      text: uniqueText(),
      scheduledTime: app.in(HOUR),
    });
    const given = await app.rows(sql`select remote_id as id from channels where grantor like 'meta:%'`);

    const answer = await (await callBack('data-deletion', sign(user.metaId))).json();
    const kept = JSON.stringify([
      await app.rows(sql`select * from channels where network <> 'x'`),
      await app.rows(sql`select * from deliveries`),
    ]);
    for (const trace of [user.metaId, 'Sample Cafe', 'sample.cafe', 'v1.', ...given.map(({ id }) => id)]) {
      expect(kept).not.toContain(trace);
    }
    expect(await platformsOf(user)).toEqual(['X (Twitter)']);
    expect((await user.post(sent.id)).status).toBe('published');
    expect((await user.post(waiting.id)).status).toBe('draft');

    expect(answer.confirmation_code).toMatch(/^[a-z0-9]+$/);
    const page = await (await fetch(answer.url)).text();
    expect(page).toContain('Your data from Meta is deleted');
    expect(page).toContain(answer.confirmation_code);
  });

  it('answers for a person it never knew, and knows no code that it did not give', async () => {
    const { url } = await (await callBack('data-deletion', sign('1'))).json();
    const statusOf = async (address) => (await app.visitor.request(address)).status;
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(`${url}0`)).toBe(404);
    expect(await statusOf('/data-deletion/%3Cb%3E')).toBe(404);
  });
});

describe('what is refused', () => {
  it.each(['deauthorize', 'data-deletion'])('%s changes nothing without a true signature', async (name) => {
    const user = await metaUser();
    const swapped = `${sign('1').split('.')[0]}.${sign(user.metaId).split('.')[1]}`;
    for (const signed of [sign(user.metaId, 'another secret'), swapped, '', 'no dot', 'a'.repeat(5000)]) {
      expect((await callBack(name, signed)).status).toBe(400);
    }
    expect(await platformsOf(user)).toHaveLength(3);
  });

  it('takes a form on no other route', async () => {
    const { username, password } = await app.newUser();
    const answer = await postForm('/api/auth/login', { emailOrUsername: username, password });
    expect(answer.status).toBe(400);
    expect((await answer.json()).code).toBe('not_json');
  });
});
