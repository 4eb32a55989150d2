import { expect, it } from 'vitest';
import { MAX_PRODUCTS } from '../../src/domain/brand/products.ts';
import { getProducts } from '../../src/server/features/products/products.ts';
import { testApp } from '../support/app.ts';
import { fixture, photo } from '../support/pictures.ts';
import { join } from '../support/team.ts';

const app = testApp();

const add = async (user, body) => (await user.call('POST /api/products', { body })).product;
const change = async (user, { id }, body) =>
  (await user.call('PUT /api/products/:id', { params: { id }, body })).product;
const list = async (user) => (await user.call('GET /api/products')).products;
const names = async (user) => (await list(user)).map(({ name }) => name);
const refusal = (status: number, reason: string) => ({
  status,
  body: { message: expect.stringContaining(reason) },
});

it('keeps a product as typed, and changes only what is named', async () => {
  const user = await app.newUser();
  const file = await user.upload('heels.jpg', await photo());
  const heels = await add(user, {
    name: ' Red heels ',
    price: 2500,
    details: 'Sizes 37-41',
    mediaIds: [file.id, file.id],
  });
  expect(heels).toEqual({
    id: heels.id,
    name: 'Red heels',
    price: '2500',
    details: 'Sizes 37-41',
    mediaIds: [file.id],
    photos: [file],
    soldOut: false,
  });
  expect(await change(user, heels, {})).toEqual(heels);
  expect(await change(user, heels, { soldOut: true })).toEqual({ ...heels, soldOut: true });
  await change(user, heels, { price: null, name: 'RED heels' });
  expect(await list(user)).toEqual([{ ...heels, name: 'RED heels', price: '', soldOut: true }]);
  await user.call('DELETE /api/products/:id', { params: heels });
  expect(await list(user)).toEqual([]);
  expect(await user.call('GET /api/media')).toHaveLength(1);
});

it('lists products in the order of their making, though the clock stands still', async () => {
  const user = await app.newUser();
  const made = [];
  for (const name of 'qwertyui') made.push(await add(user, { name }));
  await change(user, made[0], { price: '50' });
  expect((await names(user)).join('')).toBe('qwertyui');
  const chosen = await getProducts(app.services.db, (await user.whoAmI()).workspaceId, [
    made[3].id,
    made[1].id,
  ]);
  expect(chosen.map(({ name }) => name)).toEqual(['r', 'w']);
});

it('refuses bad input by its cause, and a name that is taken', async () => {
  const user = await app.newUser();
  const video = await user.upload('clip.mp4', await fixture('portrait.mp4'));
  const [cake, bread] = [await add(user, { name: 'Cake 1 kg' }), await add(user, { name: 'Bread' })];
  for (const [body, status, reason] of [
    [{ name: ' ' }, 400, 'The name of a product is required.'],
    [{ name: 'Bun', price: -1 }, 400, 'from 0 to'],
    [{ name: 'Bun', price: {} }, 400, 'text or a number'],
    [{ name: 'Bun', price: '9'.repeat(41) }, 400, 'at most 40 characters'],
    [{ name: 'Bun', mediaIds: Array(11).fill(video.id) }, 400, 'at most 10 photos'],
    [{ name: 'Bun', mediaIds: [video.id] }, 400, 'is a video'],
    [{ name: 'CAKE  1kg' }, 409, '"Cake 1 kg"'],
  ] as const) {
    expect(await user.attempt('POST /api/products', { body })).toMatchObject(refusal(status, reason));
    expect(await user.attempt('PUT /api/products/:id', { params: bread, body })).toMatchObject(
      refusal(status, reason),
    );
  }
  expect(await list(user)).toEqual([cake, bread]);
});

it('holds its limit and its names when calls race', { tags: 'postgres' }, async () => {
  const user = await app.newUser();
  const race = async (nameOf) => {
    const calls = [0, 1, 2, 3, 4, 5].map((at) =>
      user.attempt('POST /api/products', { body: { name: nameOf(at) } }),
    );
    return (await Promise.all(calls)).flatMap(({ body }) => body.code ?? []);
  };
  expect(await race(() => 'Mandazi')).toEqual(Array(5).fill('product_exists'));
  const products = Array.from({ length: MAX_PRODUCTS - 2 }, (_, at) => ({ name: `Dish ${at}` }));
  await user.call('PUT /api/brand', { body: { products } });
  expect(await race((at) => `Extra ${at}`)).toEqual(Array(4).fill('too_many_products'));
  expect(await list(user)).toHaveLength(MAX_PRODUCTS);
});

it('drops a photo that is deleted from the gallery', async () => {
  const user = await app.newUser();
  const files = [];
  for (const name of 'abc') files.push(await user.upload(`${name}.jpg`, await photo()));
  const bag = await add(user, { name: 'Bag', mediaIds: files.map(({ id }) => id).toReversed() });
  expect((await user.call('GET /api/media/:id/posts', { params: files[1] })).products).toEqual([
    { id: bag.id, name: 'Bag' },
  ]);
  await user.call('DELETE /api/media/:id', { params: files[1] });
  const left = { mediaIds: [files[2].id, files[0].id] };
  expect(await getProducts(app.services.db, (await user.whoAmI()).workspaceId, [bag.id])).toMatchObject([
    left,
  ]);
  expect(await change(user, bag, { price: '3800' })).toMatchObject({ ...left, photos: [files[2], files[0]] });
});

it('lets a contributor add a product', async () => {
  const owner = await app.newUser({ role: 'Agency' });
  await add(await join(owner, await app.newUser(), 'contributor'), { name: 'Samosa' });
  expect(await names(owner)).toEqual(['Samosa']);
});

it('shows the same rows in the brand profile, which matches them by name', async () => {
  const user = await app.newUser();
  const save = (body) => user.attempt('PUT /api/brand', { body });
  const file = await user.upload('bag.jpg', await photo());
  const bag = await add(user, { name: 'Bag', price: '3800', details: 'Leather', mediaIds: [file.id] });
  await add(user, { name: 'Belt' });
  expect((await save({ name: 'Duka' })).body.brand.products).toEqual([
    { name: 'Bag', price: '3800' },
    { name: 'Belt', price: '' },
  ]);

  await save({
    name: 'Duka',
    products: [
      { name: 'Hat', price: 900 },
      { name: 'BAG', price: '3500' },
    ],
  });
  const matched = [
    { name: 'Hat', price: '900' },
    { ...bag, name: 'BAG', price: '3500' },
  ];
  expect(await list(user)).toMatchObject(matched);

  expect(await save({ name: 'Other', products: [{ name: 'Cap' }, { name: 'cap' }] })).toMatchObject(
    refusal(409, '"cap"'),
  );
  expect((await user.call('GET /api/brand')).brand.name).toBe('Duka');
  expect(await list(user)).toMatchObject(matched);
  await save({ products: [] });
  expect(await list(user)).toEqual([]);
});
