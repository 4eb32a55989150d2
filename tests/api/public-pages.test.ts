import { describe, expect, it } from 'vitest';
import { PRERENDERED } from '../../src/domain/site/page-tags.ts';
import { PAGES, REDIRECTS } from '../../src/domain/site/pages.ts';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { outgoingMail } from '../../src/server/features/mail/tables.ts';
import { contactMessages } from '../../src/server/features/support/tables.ts';
import { testApp } from '../support/app.ts';

const app = testApp();
const get = (path: string, headers = {}) => app.visitor.request(path, { headers });
const read = async (path: string) => (await (await get(path)).text()).replaceAll('<!-- -->', '');
const MESSAGE = { name: 'Test Sender', email: 'sender@example.com', message: 'Habari <b>yako</b>' };
const send = (changes = {}) => app.visitor.attempt('POST /api/contact', { body: { ...MESSAGE, ...changes } });
const stored = () => app.services.db.select().from(contactMessages);

describe('pages', () => {
  it.each(Object.entries(PRERENDERED))(
    'serves %s whole, with its tags',
    async (path, { title, description }) => {
      const html = await read(`${path}?utm_source=x`);
      expect(html).toContain(`<title>${title}</title>`);
      expect(html).toContain(`<meta name="description" content="${description}"`);
      expect(html).toContain(`<meta property="og:url" content="${app.origin}${path}"`);
      expect(html).toContain('<meta name="robots" content="index"');
      expect(html).toMatch(/<h1.*© 2027 Chapisha/s);
      expect(html).not.toMatch(/\{\{|<script(?![^>]* src=)| style=/);
    },
  );

  it('answers 200 at every address of the app, and 404 at any other', async () => {
    for (const path of [...Object.keys(PAGES), ...Object.keys(REDIRECTS), '/Terms/'])
      expect((await get(path)).status, path).toBe(200);
    for (const path of ['/nothing', '/terms/more', '/reset-password/', '/index.html', '/constructor']) {
      const response = await get(path);
      expect(response.status, path).toBe(404);
      expect(await response.text(), path).toMatch('There is nothing at this address.');
    }
  });

  it('keeps a page with a token out of search results and sharing tags', async () => {
    const html = await read('/reset-password/a-secret');
    expect(html).toContain('content="noindex"');
    expect(html).not.toContain('a-secret');
  });

  it.each([
    ['gzip, br', 'br'],
    ['br;q=0, gzip', 'gzip'],
    ['identity', null],
  ])('compresses for a browser that accepts %s', async (accepted, used) => {
    const pages = {
      '/': 'Get Started for Free',
      '/Privacy/': 'Privacy Policy',
      '/nothing': 'Page not found',
    };
    for (const [path, words] of Object.entries(pages)) {
      const response = await get(path, { 'accept-encoding': accepted });
      expect(response.headers.get('content-encoding'), path).toBe(used);
      expect(await response.text()).toContain(words);
    }
  });

  it('has a sharing image that other sites may show', async () => {
    const { headers } = await get(/property="og:image" content="(.*?)"/.exec(await read('/'))[1]);
    expect(headers.get('content-type')).toBe('image/jpeg');
    expect(headers.get('cross-origin-resource-policy')).toBe('cross-origin');
  });

  it.each(['/', '/login', '/nothing', '/api/site', '/api/nothing'])(
    'sends security headers with %s',
    async (path) => {
      const headers = Object.fromEntries((await get(path)).headers);
      expect(headers).toMatchObject({
        'content-security-policy': expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'/),
        'permissions-policy': expect.stringContaining('geolocation=()'),
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
      });
      expect(headers['content-security-policy']).not.toContain('unsafe');
      expect(headers).not.toHaveProperty('strict-transport-security');
    },
  );

  it('makes every legal statement', async () => {
    const html = await read('/privacy');
    for (const statement of [
      'do not sell your personal data',
      'children under 13',
      'laws of Kenya',
      'Last updated April 2025',
      'view, edit or delete your account',
      'Marketing emails are opt-in',
      'notification settings',
      'YouTube API Services',
      'id="deletion"',
    ])
      expect(html).toContain(statement);
  });

  it('labels the sample contact details', async () => {
    expect(await read('/contact')).toMatch(
      />support@example.com<.*>Sandbox samples, not real: email, phone, address.</s,
    );
  });
});

describe('contact messages', () => {
  it('are stored, and mailed to support with the sender to reply to', async () => {
    expect((await send({ subject: 'Two\r\nlines' })).status).toBe(200);
    expect(await stored()).toMatchObject([MESSAGE]);
    const [{ sealedMail }] = await app.services.db.select().from(outgoingMail);
    expect(app.services.vault.open(sealedMail)).toMatchObject({ replyTo: MESSAGE.email });
    expect(await app.mailTo('support@example.com')).toMatchObject([
      { subject: 'Contact form: Two lines', text: expect.stringContaining(MESSAGE.message) },
    ]);
  });

  it.each([
    [{ name: ' ' }, 'Name is required.'],
    [{ email: 'nobody' }, 'Email must look like name@example.com.'],
    [{ message: 'a'.repeat(5001) }, 'Message can be at most 5,000 characters.'],
  ])('are refused with the cause, %#', async (changes, message) => {
    expect(await send(changes)).toMatchObject({ status: 400, body: { message } });
  });

  it('are limited to five an hour from one sender, and a plain form keeps its text', async () => {
    const email = 'keen@example.com';
    for (let sent = 0; sent < 5; sent += 1) expect((await send({ email })).status).toBe(200);
    const post = (path: string) =>
      app.visitor.request(path, { method: 'POST', body: new URLSearchParams({ ...MESSAGE, email }) });
    const refused = await post('/contact');
    expect(refused.status).toBe(429);
    expect(await refused.text()).toMatch(
      />Too many messages.*Habari &#60;b&#62;yako&#60;\/b&#62;<\/textarea>/s,
    );
    app.advance(HOUR);
    expect((await post('/contact')).status).toBe(303);
    expect((await post('/api/contact')).status).toBe(400);
  });
});

describe('a live install', () => {
  it('shows its own settings as text, leaves out the unset, and links by its public address', async () => {
    await app.restart({
      PUBLIC_URL: 'https://posts.example.com',
      COMPANY_NAME: '"Asali" <i>& {{year}} $&',
      SUPPORT_PHONE: '+254 700 000 000',
    });
    app.advance(365 * DAY);
    const html = await read('/contact');
    expect(html).toContain('© 2028 &#34;Asali&#34; &#60;i&#62;&#38; {{year}} $&#38;<');
    expect(html).toContain('href="tel:+254700000000"');
    expect(html).toContain('content="https://posts.example.com/images/sharing.jpg"');
    expect(html).not.toMatch(/<i>|mailto:|>Address<|Sandbox/);
    expect((await get('/')).headers.get('strict-transport-security')).toContain('max-age=');
    expect(await read('/robots.txt')).toMatch(
      /^Allow: \/m\/$.*^Sitemap: https:\/\/posts.example.com\/sitemap.xml$/ms,
    );
    expect((await read('/sitemap.xml')).match(/(?<=<loc>https:\/\/posts.example.com).*?(?=<)/g)).toEqual([
      '/',
      '/privacy',
      '/terms',
      '/contact',
    ]);
  });

  it('still stores a message when there is no support address', async () => {
    expect((await send({ message: 'Anyone there?' })).status).toBe(200);
    expect((await stored()).map(({ message }) => message)).toContain('Anyone there?');
    expect(app.logs.join()).toContain('SUPPORT_EMAIL is not set');
  });
});
