import { expect, test } from 'vitest';
import { DAY, image, startSandbox, type Fields } from './harness.ts';
import { codesOf, connectMeta, INSTAGRAM } from './meta-caller.ts';

async function setUp() {
  const box = await startSandbox();
  const { page } = await connectMeta(box);
  const url = box.host(await image('jpeg'));
  const create = (form: Fields) => page.post(`/${INSTAGRAM}/media`, form);
  return {
    box,
    page,
    url,
    create,
    container: async (form: Fields = {}): Promise<string> =>
      (await create({ image_url: url, ...form })).body.id,
    status: async (id: string) => (await page.get(`/${id}`, { fields: 'status_code' })).body.status_code,
    publish: (id: string) => page.post(`/${INSTAGRAM}/media_publish`, { creation_id: id }),
  };
}

test('a container is polled, publishes once and is then found in the list', async () => {
  const { page, container, status, publish } = await setUp();
  const id = await container({ caption: 'Fresh', alt_text: 'A square' });
  expect(codesOf(await publish(id))).toBe('9007/2207027');
  expect(await status(id)).toBe('FINISHED');
  const media = (await publish(id)).body;
  expect(await status(id)).toBe('PUBLISHED');
  expect(codesOf(await publish(id))).toBe('100');

  const { data } = (await page.get(`/${INSTAGRAM}/media`, { fields: 'caption,permalink,alt_text' })).body;
  expect(data).toMatchObject([{ id: media.id, caption: 'Fresh', alt_text: 'A square' }]);
  expect(await (await fetch(data[0].permalink)).text()).toContain('Fresh');
  expect((await page.get(`/${media.id}/insights`, { metric: 'views,saved' })).body.data).toHaveLength(2);
  expect(codesOf(await page.get(`/${media.id}/insights`, { metric: 'views,impressions' }))).toBe('100');
});

test('a carousel needs two finished items, and is in progress at its first poll', async () => {
  const { box, create, container, status, publish } = await setUp();
  const items = [
    await container({ is_carousel_item: 'true' }),
    await container({ is_carousel_item: 'true' }),
  ];
  const carousel = (children: string[]) => create({ media_type: 'CAROUSEL', children: children.join() });
  expect(codesOf(await carousel(items.slice(1)))).toBe('100/2207028');
  expect(codesOf(await carousel(items))).toBe('9007/2207027');
  box.advance(2000);
  const { id } = (await carousel(items)).body;
  expect(await status(id)).toBe('IN_PROGRESS');
  expect(await status(id)).toBe('FINISHED');
  await publish(id);
  expect((await box.control('/posts')).body[0].media).toHaveLength(2);
});

test.each([
  ['jpeg', 800, 1000, ''],
  ['jpeg', 955, 500, ''],
  ['jpeg', 799, 1000, '36003/2207009'],
  ['jpeg', 956, 500, '36003/2207009'],
  ['png', 400, 400, '36001/2207005'],
  ['webp', 400, 400, '36001/2207005'],
] as const)('a %s of %i by %i gives "%s"', async (format, width, height, codes) => {
  const { box, create } = await setUp();
  expect(codesOf(await create({ image_url: box.host(await image(format, width, height)) }))).toBe(codes);
});

test('an oversized image or caption is refused', async () => {
  const { box, create, url } = await setUp();
  expect(codesOf(await create({ image_url: box.host(Buffer.alloc(8 * 1024 * 1024 + 1)) }))).toBe(
    '36000/2207004',
  );
  expect(codesOf(await create({ image_url: url, caption: 'a'.repeat(2201) }))).toBe('36004/2207010');
  expect(codesOf(await create({ image_url: url, caption: '#tag '.repeat(31) }))).toBe('100');
});

test('a forbidden URL is not fetched, and a redirect is not followed', async () => {
  const { box, create, url } = await setUp();
  expect(codesOf(await create({ image_url: `${url}?forbidden` }))).toBe('9004/2207052');
  expect(codesOf(await create({ image_url: `${box.origin}/files/moved` }))).toBe('9004/2207052');
  expect(box.fetched).toEqual([]);
});

test('the 51st post of a day is refused, and a container expires in a day', async () => {
  const { box, container, status, publish } = await setUp();
  const ids = await Promise.all(Array.from({ length: 50 }, () => container()));
  const extra = await container();
  box.advance(2000);
  for (const id of ids) await publish(id);
  expect(codesOf(await publish(extra))).toBe('9/2207042');
  box.advance(DAY);
  expect(await status(extra)).toBe('EXPIRED');
});
