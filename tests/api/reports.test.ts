import { sql } from 'drizzle-orm';
import { extractText } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { lastDueMonth } from '../../src/server/features/reports/mailing-times.ts';
import { testApp } from '../support/app.ts';
import { photo, picture } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';
import { resultsOwner } from '../support/results.ts';
import { addClient, join, tokenOf } from '../support/team.ts';

const app = testApp();
const WEEK = { from: '2026-12-21', to: '2026-12-27' };

const share = (user, body = {}) => user.call('POST /api/report-links', { body: { ...WEEK, ...body } });
const statusOf = async (url: string, init?: object) => (await app.visitor.request(url, init)).status;
const htmlAt = async (url: string) => (await app.visitor.request(url)).text();
const wordsAt = async (url: string) => (await htmlAt(url)).replace(/(<[^>]*>)+/g, ' ');
const pdfAt = async (url: string) =>
  new Uint8Array(await (await app.visitor.request(`${url}/pdf`)).arrayBuffer());
const textOf = async (pdf: Uint8Array) =>
  (await extractText(pdf, { mergePages: true })).text.replace(/\s+/g, ' ');
const mailMonthly = (user, recipients: string[], comments = '') =>
  user.call('PUT /api/monthly-report', { body: { recipients, comments } });
const reportsTo = async (address: string) => {
  await app.runScheduled('mail-due-reports');
  return app.mailTo(address);
};
const untilMailing = async (user) =>
  Date.parse((await user.call('GET /api/monthly-report')).next.at) - app.now().getTime();

describe('a report link', () => {
  it('shows the figures of Analytics, the agency and its comments, as a page and as a PDF', async () => {
    const user = await resultsOwner(app, 'X', 'Facebook');
    await user.add(
      'x',
      { at: '2026-12-14T10:00+03:00', likes: 200 },
      { at: '2026-12-22T10:00+03:00', text: '<b>Honey</b> is in', likes: 150 },
      { at: '2026-12-28T00:00+03:00', text: 'Too late', likes: 7 },
    );
    await user.add('facebook', { at: '2026-12-22T10:00+03:00', text: 'Elsewhere', likes: 9 });
    const logo = (await picture(1500, 300).png().toBuffer()).toString('base64');
    await user.call('PUT /api/agency', { body: { name: 'Sample Agency', logo } });
    const comments = 'Reels did <i>best</i>.\n\nNext: more of them.';
    const { url } = await share(user, { comments, channelId: user.idOn('x') });

    const pdf = await pdfAt(url);
    expect(/\/Width (\d+)\s\/Height (\d+)/.exec(Buffer.from(pdf).toString('latin1'))?.slice(1)).toEqual([
      '480',
      '96',
    ]);
    for (const text of [await wordsAt(url), await textOf(pdf)]) {
      expect(text).toMatch(/Likes 150 Down 25%/);
      expect(text).toMatch(/Views not available/);
      expect(text).toMatch(/Prepared by +Sample Agency/);
      expect(text).toContain('Next: more of them.');
      expect(text).toContain('Sandbox figures');
      expect(text).not.toMatch(/Too late|Elsewhere|Hand-written|Generated/);
    }
    expect(await htmlAt(url)).not.toMatch(/<b>|<i>|<script/);
    const { headers } = await app.visitor.request(url);
    expect(headers.get('x-robots-tag')).toBe('noindex');
    expect(headers.get('referrer-policy')).toBe('no-referrer');
    expect(app.logs.join()).not.toContain(tokenOf(url));
    expect(JSON.stringify(await app.rows(sql`select * from report_links`))).not.toContain(tokenOf(url));
  });

  it("gives the pictures of its own posts, and no other's", async () => {
    const user = await resultsOwner(app, 'X');
    const file = await user.upload('jar.jpg', await photo());
    await user.add(
      'x',
      { at: '2026-12-22T10:00+03:00', likes: 5 },
      { at: '2026-12-29T10:00+03:00', likes: 9 },
    );
    const [outside, inside] = (await user.read('posts')).posts;
    for (const { postId } of [outside, inside])
      await app.rows(
        sql`insert into post_media (post_id, media_id, position) values (${postId}, ${file.id}, 0)`,
      );
    const { url } = await share(user);

    expect(await htmlAt(url)).toContain(`/pictures/${inside.id}`);
    expect(await statusOf(`${url}/pictures/${inside.id}`)).toBe(200);
    expect(await statusOf(`${url}/pictures/${outside.id}`)).toBe(404);
    expect(await statusOf(`${url}/pictures/${file.id}`)).toBe(404);
    expect(Buffer.from(await pdfAt(url)).includes('/DCTDecode')).toBe(true);
  });

  it('keeps its address when its comments change, and ends when revoked or expired', async () => {
    const user = await app.newUser();
    const [revoked, brief] = [await share(user), await share(user, { days: 1 })];
    await user.call('PUT /api/report-links/:id', { params: brief, body: { comments: 'Second thoughts' } });
    await user.call('DELETE /api/report-links/:id', { params: revoked });
    expect(await wordsAt(brief.url)).toContain('Second thoughts');
    expect(await user.call('GET /api/report-links')).toMatchObject([{ url: brief.url, ...WEEK }]);

    app.advance(DAY);
    for (const url of [revoked.url, brief.url, `${brief.url}/pdf`]) expect(await statusOf(url)).toBe(404);
    expect(await user.call('GET /api/report-links')).toEqual([]);
  });

  it.each([
    ['a link', share],
    ['a monthly mail', (user) => mailMonthly(user, ['manager@example.com'])],
  ])('is warned of before its maker goes, as %s', async (_, send) => {
    const owner = await app.newUser();
    const editor = await join(owner, await app.newUser(), 'editor');
    const warnings = async () =>
      [
        ...(await owner.call('GET /api/team')).members,
        ...(await owner.call('GET /api/teammates')),
        (await editor.call('GET /api/workspaces/at-stake')).find(({ role }) => role === 'editor'),
      ].map(({ endsReports }) => endsReports);
    expect(await warnings()).toEqual([false, false, false, false]);
    await send(editor);
    expect(await warnings()).toEqual([false, true, true, true]);
  });

  it("ends with its maker's role, and does not work without the plan", async () => {
    const owner = await app.newUser();
    const editor = await join(owner, await app.newUser(), 'editor');
    const [owners, editors] = [await share(owner), await share(editor)];
    await mailMonthly(editor, ['client@example.com']);
    for (const role of ['viewer', 'editor'])
      await owner.call('PUT /api/team/members/:id', { params: editor, body: { role } });
    expect(await statusOf(owners.url)).toBe(200);
    expect(await statusOf(editors.url)).toBe(404);
    expect((await owner.call('GET /api/monthly-report')).next).toBeNull();

    await putOnPlan(app, owner, 'creator');
    expect(await statusOf(owners.url)).toBe(404);
    expect((await owner.attempt('POST /api/report-links', { body: WEEK })).status).toBe(402);
  });

  it('limits its downloads', async () => {
    const { url } = await share(await app.newUser());
    await pdfAt(url);
    await app.rows(sql`update rate_limits set count = 30 where key like 'report-pdf:%'`);
    expect(await statusOf(`${url}/pdf`)).toBe(429);
    expect(await statusOf(url)).toBe(200);
  });
});

describe('an agency', () => {
  it("is named on every client's report, and keeps its logo when a bad one is refused", async () => {
    const owner = await app.newUser();
    const client = await addClient(owner, 'Sample Bakery');
    const set = (body: object) =>
      owner.attempt('PUT /api/agency', { body: { name: 'Sample Agency', ...body } });
    await set({ logo: (await photo()).toString('base64') });
    const drawing = btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    expect((await set({ logo: drawing })).body.code).toBe('bad_logo');
    await set({ name: 'Renamed Agency' });

    const { url } = await share(client);
    expect(await wordsAt(url)).toContain('Renamed Agency');
    expect(await statusOf(`${url}/logo`)).toBe(200);
    const comments = `${'Long words. '.repeat(240)}The end.`;
    const pdf = await client.call('POST /api/analytics/report.pdf', { body: { comments } });
    expect(await textOf(new Uint8Array(pdf))).toMatch(/Comments from Renamed Agency .*The end\./);

    await owner.call('DELETE /api/agency');
    expect(await wordsAt(url)).not.toContain('Prepared by');
  });
});

describe('the monthly report', () => {
  it.each([
    ['2027-02-03T04:59Z', 'Africa/Nairobi', '2026-12'],
    ['2027-02-03T05:00Z', 'Africa/Nairobi', '2027-01'],
    ['2027-02-03T05:00Z', 'America/New_York', '2026-12'],
    ['2027-02-02T18:00Z', 'Pacific/Kiritimati', '2027-01'],
  ])('at %s in %s is due for %s', (now, zone, month) => {
    expect(lastDueMonth(new Date(now), zone)).toBe(month);
  });

  it('goes once, also with two workers and when it is turned off and on', async () => {
    const user = await resultsOwner(app, 'X');
    await putOnPlan(app, user, 'business');
    await user.call('PUT /api/agency', { body: { name: 'Sample Agency' } });
    await user.add(
      'x',
      { at: '2027-01-31T23:30+03:00', likes: 41 },
      { at: '2027-02-01T00:30+03:00', likes: 9 },
    );
    await mailMonthly(user, ['Once@example.com', 'once@example.com'], 'A good January.');
    app.advance((await untilMailing(user)) - MINUTE);
    expect(await reportsTo('once@example.com')).toEqual([]);

    app.advance(HOUR);
    await Promise.all([1, 2].map(() => app.runScheduled('mail-due-reports')));
    await mailMonthly(user, []);
    await user.moveTo('Pacific/Honolulu');
    await mailMonthly(user, ['once@example.com']);
    app.advance(DAY);
    const mails = await reportsTo('once@example.com');
    expect(mails).toHaveLength(1);
    expect(mails[0].subject).toBe('Test Apiary: social media report for January 2027, from Sample Agency');
    expect(mails[0].text).toMatch(/Sandbox figures[^]*Interactions: 41/);
    expect(await wordsAt(/\S+\/report\/\S+/.exec(mails[0].text)[0])).toContain('A good January.');
    await mailMonthly(user, []);
  });

  it('is sent late for the latest month alone, and never to someone who unsubscribed', async () => {
    const user = await app.newUser();
    await putOnPlan(app, user, 'business');
    await mailMonthly(user, ['stays@example.com', 'leaves@example.com'], 'About February.');
    app.advance((await untilMailing(user)) + 32 * DAY);
    const [mail, ...others] = await reportsTo('leaves@example.com');
    expect(mail.subject).toContain('March 2027');
    expect(others).toEqual([]);
    expect(await wordsAt(/\S+\/report\/\S+/.exec(mail.text)[0])).not.toContain('About February.');

    const stop = /Stop these reports: (\S+)/.exec(mail.text)[1];
    const form = { method: 'POST', body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }) };
    expect(await wordsAt(stop)).toContain('Stop the monthly report?');
    expect(await statusOf(`${stop}x`, form)).toBe(404);
    expect(await statusOf(stop, form)).toBe(200);
    app.advance(30 * DAY);
    expect(await reportsTo('stays@example.com')).toHaveLength(2);
    expect(await reportsTo('leaves@example.com')).toHaveLength(1);

    await statusOf(`${stop}?undo=true`, form);
    app.advance(31 * DAY);
    expect(await reportsTo('leaves@example.com')).toHaveLength(2);
  });

  it('is skipped without the plan, and its maker is told', async () => {
    const user = await app.newUser();
    await mailMonthly(user, ['unpaid@example.com']);
    app.advance(await untilMailing(user));
    expect(await reportsTo('unpaid@example.com')).toEqual([]);
    const subjects = (await app.mailTo(user.email)).map(({ subject }) => subject);
    expect(subjects).toContainEqual(expect.stringContaining('was not mailed'));
  });

  it('takes only a few real addresses', async () => {
    const user = await app.newUser();
    const refusal = async (recipients: string[]) =>
      (await user.attempt('PUT /api/monthly-report', { body: { recipients } })).body.message;
    expect(await refusal(Array.from('abcdef', (name) => `${name}@example.com`))).toContain('at most 5');
    expect(await refusal(['client.example.com'])).toContain('"client.example.com" is not an email address.');
  });
});
