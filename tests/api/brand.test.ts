import { expect, it } from 'vitest';
import { BLANK_BRAND } from '../../src/domain/brand/brand.ts';
import { testApp } from '../support/app.ts';
import { photo } from '../support/pictures.ts';

// Registering fills in the company's name.
const BLANK = { ...BLANK_BRAND, name: 'Test Apiary', products: [] };
const FULL_PROFILE = {
  name: 'Tamu Bakes',
  products: [
    { name: 'Black forest cake', price: 'KES 2,200 per kg' },
    { name: 'Banana bread', price: '450' },
  ],
  place: 'Buruburu Phase 2, Nairobi',
  whatsapp: '0700 000 101',
};
const app = testApp();

it('writes from the saved profile, of this workspace alone', async () => {
  const [user, other] = [await app.newUser(), await app.newUser()];
  await user.call('PUT /api/brand', { body: { ...FULL_PROFILE, till: '000 111' } });
  const body = { instruction: '', platforms: ['Facebook'], mediaOption: 'manual' };
  const { posts } = await user.call('POST /api/generate-posts', { body });
  expect(posts[0].text).toMatch(/KES 2,200 per kg[^]*KES 450[^]*0700 000 101[^]*Buruburu[^]*till: 000111/);
  expect(await other.call('GET /api/brand')).toEqual({ brand: BLANK, logo: null, hasModel: false });
});

it('refuses a bad field by name, and keeps what was saved', async () => {
  const user = await app.newUser();
  await user.call('PUT /api/brand', { body: { name: 'Kept' } });
  for (const [body, reason] of [
    [{ till: '12ab' }, 'Till number must be 5 to 8 digits.'],
    [{ whatsapp: '12345' }, 'Kenyan mobile number'],
    [{ colours: ['red'] }, 'like #0f5c46'],
    [{ products: [{ price: '50' }] }, 'The name of a product is required.'],
    [{ samplePosts: ['a', 'b', 'c', 'd'] }, 'at most 3 sample posts'],
  ]) {
    expect(await user.attempt('PUT /api/brand', { body })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(reason) },
    });
  }
  expect((await user.call('GET /api/brand')).brand.name).toBe('Kept');
});

it('forgets a logo that is deleted from the gallery', async () => {
  const user = await app.newUser();
  const { id } = await user.upload('logo.jpg', await photo());
  expect((await user.call('PUT /api/brand', { body: { logoMediaId: id } })).logo.id).toBe(id);
  await user.call('DELETE /api/media/:id', { params: { id } });
  expect(await user.call('GET /api/brand')).toMatchObject({ brand: { logoMediaId: null }, logo: null });
});

it('shows samples of a profile without storing it', async () => {
  const user = await app.newUser();
  const sample = async (body) => (await user.call('POST /api/brand/sample', { body })).sample;
  expect(await sample({ name: 'Nothing sold' })).toBeNull();
  const first = await sample(FULL_PROFILE);
  expect(first.altText).toContain('KES 2,200 per kg');
  expect((await sample({ ...FULL_PROFILE, turn: 1 })).text).not.toBe(first.text);
  expect((await user.call('GET /api/brand')).brand).toEqual(BLANK);
});
