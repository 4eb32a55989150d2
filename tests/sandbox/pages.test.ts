import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { json, make, startSandbox } from './harness.ts';
import { dialogPath } from './meta-caller.ts';
import { authorizePath, connectX } from './x-caller.ts';

test('every link and picture on the home page opens', async () => {
  const box = await startSandbox();
  const home = await (await box.request('')).text();
  const paths = [...home.matchAll(/(?:href|src)="\/sandbox([^"]*)"/g)].map(([, path]) => path ?? '');
  expect(paths).toContain('/meta/instagram/sample.cafe.photos');
  for (const path of paths) expect((await box.request(path)).status, path).toBe(200);
});

test('the policy allows the style sheet that is sent', async () => {
  const response = await (await startSandbox()).request('');
  const styles = /<style>(.*)<\/style>/s.exec(await response.text())?.[1] ?? '';
  expect(response.headers.get('content-security-policy')).toContain(
    createHash('sha256').update(styles).digest('base64'),
  );
});

test.each([authorizePath(), dialogPath()])(
  'consent page %# has both buttons and one choice made',
  async (path) => {
    const page = await (await (await startSandbox()).request(path)).text();
    expect(page).toMatch(/>Allow<\/button>.*>Cancel<\/button>/s);
    expect(page.match(/<input[^>]*>/g)?.map((input) => input.includes('checked'))).toEqual([
      true,
      false,
      false,
    ]);
  },
);

test('what people wrote stays text', async () => {
  const box = await startSandbox();
  const text = '<b>"bold"</b> http://127.0.0.1/reset?a=1&b=2.';
  await (await connectX(box)).tweet(text);
  await box.request('/mail/send', json({ from: text, to: text, subject: text, text, html: text }));
  for (const path of ['/x/www/sample_cafe', '/mail']) {
    const page = await (await box.request(path)).text();
    expect(page).toContain('dir="auto">&#60;b&#62;');
    expect(page).not.toContain('<b>');
  }
  expect(await (await box.request('/mail')).text()).toContain('href="http://127.0.0.1/reset?a=1&#38;b=2"');
});

test.each([
  ['/x/www/nobody', 'Nothing here'],
  ['/media/journal.jsonl', 'Nothing here'],
  ['/x/api/2/nothing', '"status":404'],
  ['/meta/graph/me/accounts', '"code":2500'],
  ['/control/nothing', '"code":"not_found"'],
])('%s is refused in its own service’s shape', async (path, marker) => {
  const response = await (await startSandbox()).request(path);
  expect(response.ok).toBe(false);
  expect(await response.text()).toContain(marker);
});

test('a visitor comments and writes from the pages, and the words stay text', async () => {
  const box = await startSandbox();
  const postId = await make(box, '/post', { network: 'facebook', text: 'Shoes' });
  const send = (path: string, text: string, headers = {}) =>
    box.request(path, { method: 'POST', headers, body: new URLSearchParams({ name: '<i>"Juma', text }) });

  for (const path of [`/comments/${postId}`, '/messages/facebook/sample.cafe']) {
    expect((await send(path, ' ')).status).toBe(400);
    expect((await send(path, 'Forged', { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
    const next = (await send(path, '<b>bei?')).headers.get('location');
    const page = await (await fetch(box.origin + next)).text();
    expect(page).toContain('&#60;b&#62;bei?');
    expect(page).not.toMatch(/<b>|<i>|Forged/);
  }
  const [{ id }] = (await box.control('/comments')).body;
  await box.control('/answer', { id, text: 'KES 900' });
  expect(await (await box.request('/meta/www/sample.cafe')).text()).toMatch(/bei\?.*KES 900/s);
});
