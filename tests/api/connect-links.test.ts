import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';
import { join, tokenOf } from '../support/team.ts';

const app = testApp();

const makeLink = (user, body = {}) => user.call('POST /api/connect-links', { body });
const accountsOf = async (user) =>
  (await user.channels()).map(({ name, network }) => `${name} on ${network}`).toSorted();
async function noticesOf(user) {
  await app.readEvents();
  return (await user.call('GET /api/notices')).map(({ title, body }) => `${title}: ${body}`);
}

/** A browser with no login, which keeps the one cookie that it is given. */
function newBrowser() {
  let cookie = '';
  async function step(address: string, form?: Record<string, string>) {
    const post = form && { method: 'POST', body: new URLSearchParams(form) };
    const response = await app.visitor.request(address, { ...post, headers: { cookie } });
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    return {
      address,
      status: response.status,
      next: response.headers.get('location'),
      html: await response.text(),
    };
  }
  async function open(address: string, form?: Record<string, string>) {
    const page = await step(address, form);
    return page.next ? open(page.next) : page;
  }
  /** Gives the address to which the network sends the browser back. */
  async function consent(url: string, network: string, account?: string) {
    await app.sandbox.send('consent', { auto: true, account });
    return (await step((await step(`${url}/${network}`)).next)).next;
  }
  const choose = async (url: string, network: string, account?: string) =>
    open(await consent(url, network, account));
  return { open, consent, choose };
}

/** The form of a page that offers accounts, with the boxes at these places ticked. */
function ticking({ html }, ...places: number[]) {
  const boxes = [...html.matchAll(/name="(account:[^"]+)"/g)].map(([, name]) => name);
  const choice = /name="choice" value="([^"]+)"/.exec(html)[1];
  return { choice, ...Object.fromEntries(places.map((place) => [boxes[place], 'on'])) };
}

describe('a link to connect accounts', () => {
  it('connects only what the client ticks, shows nothing else, and tells the agency', async () => {
    const agency = await app.newUser({ fullName: 'Test <b>Agent' });
    await agency.connect('X', 'sample_salon');
    const [{ url }, client] = [await makeLink(agency), newBrowser()];
    const { html } = await client.open(url);
    expect(html).toMatch(/Test &lt;b&gt;Agent<\/b> asks to post for Test Apiary/);
    for (const hidden of ['Sample Salon', agency.email, '<script']) expect(html).not.toContain(hidden);

    const offered = await client.choose(url, 'facebook', 'all');
    expect(offered.html.match(/name="account:/g)).toHaveLength(5);
    expect(offered.html).not.toContain('checked');
    expect((await client.open(url, ticking(offered))).html).toContain('Tick at least one account.');
    expect(await accountsOf(agency)).toEqual(['Sample Salon on x']);

    const thanks = await client.open(url, ticking(offered, 0, 1));
    expect(thanks.html).toContain('Connected. Thank you.');
    expect(thanks.html).not.toContain('Sample Salon');
    expect(await accountsOf(agency)).toEqual([
      'Sample Cafe on facebook',
      'Sample Cafe on instagram',
      'Sample Salon on x',
    ]);
    expect(await noticesOf(agency)).toEqual([
      expect.stringContaining('connected 2 accounts: Sample Cafe on Facebook and Sample Cafe on Instagram.'),
    ]);
    expect((await agency.call('GET /api/connect-links'))[0].connected).toHaveLength(2);
    const stored = await app.rows(sql`select l::text from connect_links l`);
    expect(JSON.stringify(stored) + app.logs.join()).not.toContain(tokenOf(url));
  });

  it.each(['instagram', 'x', 'youtube', 'tiktok'])(
    'connects %s once the client confirms',
    async (network) => {
      const agency = await app.newUser();
      const [{ url }, client] = [await makeLink(agency), newBrowser()];
      const offered = await client.choose(url, network);
      expect(await accountsOf(agency)).toEqual([]);
      await client.open(url, ticking(offered, 0));
      expect(await accountsOf(agency)).toEqual([`Sample Cafe on ${network}`]);
    },
  );

  it('finishes only in the browser that began, and never for its maker', async () => {
    const agency = await app.newUser();
    const [{ url }, client, other] = [await makeLink(agency), newBrowser(), newBrowser()];
    const stray = await other.open(await client.consent(url, 'facebook'));
    expect(stray.address).toBe('/connect');
    expect(stray.html).toContain('Nothing was connected');

    const offered = await client.choose(url, 'facebook');
    const form = ticking(offered, 0);
    expect((await other.open(offered.address)).html).not.toContain('Sample Cafe');
    expect((await other.open(url, form)).html).toContain('begun in another browser');
    const asMaker = await agency.attempt('GET /api/platforms/choices/:id', { params: { id: form.choice } });
    expect(asMaker.status).toBe(404);
    await client.open(url, { ...form, 'account:1': 'on' });
    expect(await accountsOf(agency)).toEqual([]);
  });

  it.each([
    ['is revoked', ({ owner, link }) => owner.call('DELETE /api/connect-links/:id', { params: link })],
    ['expires', () => app.advance(2)],
    [
      'loses its maker',
      ({ owner, editor }) =>
        owner.call('PUT /api/team/members/:id', { params: editor, body: { role: 'contributor' } }),
    ],
  ])('connects nothing if it %s on the way', async (_, end) => {
    const owner = await app.newUser();
    const editor = await join(owner, await app.newUser(), 'editor');
    const [link, client] = [await makeLink(editor, { days: 1 }), newBrowser()];
    app.advance(DAY - 1);
    const offered = await client.choose(link.url, 'facebook');
    const back = await client.consent(link.url, 'x');
    expect((await owner.call('GET /api/team')).members.map(({ connectLinks }) => connectLinks)).toEqual([
      0, 1,
    ]);
    await end({ owner, editor, link });
    expect((await client.open(back)).html).toContain('Nothing was connected');
    expect((await client.open(link.url, ticking(offered, 0))).status).toBe(404);
    expect(await accountsOf(owner)).toEqual([]);
    expect(await owner.call('GET /api/connect-links')).toEqual([]);
  });

  it("keeps to the plan, in words for a client, and tells the plan's users", async () => {
    const agency = await app.newUser();
    await putOnPlan(app, agency, 'starter');
    const [{ url }, client] = [await makeLink(agency), newBrowser()];
    const { html } = await client.open(url, ticking(await client.choose(url, 'facebook'), 0, 1));
    expect(html).toMatch(/Instagram was not connected.*Ask them to make room/);
    expect((await client.open(`${url}/tiktok`)).html).toContain('Ask them to make room');
    expect(await accountsOf(agency)).toEqual(['Sample Cafe on facebook']);
    const told = (await noticesOf(agency)).join();
    for (const name of ['Instagram', 'TikTok']) expect(told).toContain(`could not connect ${name}`);
  });

  it('does not work while the plan has no seat for its maker', async () => {
    const owner = await app.newUser();
    const editor = await join(owner, await app.newUser(), 'editor');
    const [{ url }, browser] = [await makeLink(editor), newBrowser()];
    const offered = await browser.choose(url, 'facebook');
    await putOnPlan(app, owner, 'solo');
    await browser.open(url, ticking(offered, 0));
    expect(await accountsOf(owner)).toEqual([]);
    expect((await browser.open(url)).status).toBe(404);
  });

  it('cannot be revoked from another workspace', async () => {
    const link = await makeLink(await app.newUser());
    const stranger = await app.newUser();
    expect((await stranger.attempt('DELETE /api/connect-links/:id', { params: link })).status).toBe(404);
    expect((await newBrowser().open(link.url)).status).toBe(200);
  });
});

describe('Facebook and its Instagram in one consent', () => {
  const connectBoth = (user, account?: string) => user.connect('Facebook', account, { withLinked: true });

  it('connects both, and the Instagram account can publish', async () => {
    const user = await app.newUser();
    expect(await connectBoth(user, 'sample.salon')).toEqual({ connected: 'facebook,instagram' });
    const { id: media } = await user.upload('jars.jpg', await photo());
    const { id } = await user.save({
      platform: 'Instagram',
      text: uniqueText(),
      media,
      scheduledTime: app.in(0),
    });
    await app.runFor(MINUTE);
    expect((await user.post(id)).posted).toBe(true);
    expect(await noticesOf(user)).toEqual([]);
  });

  it('connects a Page that has no Instagram account', async () => {
    expect(await connectBoth(await app.newUser(), 'sample.market')).toEqual({ connected: 'facebook' });
  });

  it('says what a plan of one platform left out', async () => {
    const user = await app.newUser();
    await putOnPlan(app, user, 'starter');
    expect(await connectBoth(user)).toEqual({ connected: 'facebook', leftOut: 'instagram' });
    expect(await accountsOf(user)).toEqual(['Sample Cafe on facebook']);
  });

  it('asks before it brings back an Instagram account that was disconnected', async () => {
    const user = await app.newUser();
    await connectBoth(user);
    await user.call('POST /api/platforms/disconnect', { body: { platform: 'Instagram' } });
    expect(await connectBoth(user)).toHaveProperty('choose');
    expect(await accountsOf(user)).toEqual(['Sample Cafe on facebook']);
  });
});
