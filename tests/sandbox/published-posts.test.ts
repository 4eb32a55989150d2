import { expect, test } from 'vitest';
import { image, make, startSandbox, type Fields } from './harness.ts';
import { codesOf, connectMeta, INBOX_SCOPE, INSTAGRAM, PAGE } from './meta-caller.ts';
import { connectYouTube } from './video-callers.ts';
import { video } from './video.ts';
import { connectX } from './x-caller.ts';

async function startMeta() {
  const box = await startSandbox();
  const { page } = await connectMeta(box, { scope: INBOX_SCOPE });
  const create = (form: Fields) => page.post(`/${INSTAGRAM}/media`, form);
  const status = async (id: string) => (await page.get(`/${id}`, { fields: 'status' })).body.status;
  async function publish(form: Fields) {
    const { id } = (await create(form)).body;
    box.advance(2000);
    return (await page.post(`/${INSTAGRAM}/media_publish`, { creation_id: id })).body.id;
  }
  return { box, page, create, status, publish, posts: async () => (await box.control('/posts')).body };
}

test('Facebook edits the app’s own posts and videos, and forgets a deleted video', async () => {
  const { box, page, posts } = await startMeta();
  const { id } = (await page.post(`/${PAGE}/feed`, { message: 'KES 90' })).body;
  const clip = (await page.post(`/${PAGE}/videos`, { file_url: box.host(await video()) })).body.id;
  const other = await make(box, '/post', { network: 'facebook', text: 'By hand' });
  await page.post(`/${id}`, { message: 'KES 900' });
  expect(codesOf(await page.post(`/${clip}`, { message: 'Wrong name' }))).toBe('100');
  await page.post(`/${clip}`, { description: 'New words' });
  expect(codesOf(await page.post(`/${other}`, { message: 'Changed' }))).toBe('200');
  expect(await posts()).toMatchObject([{ text: 'KES 900' }, { text: 'New words' }, { text: 'By hand' }]);
  expect(await (await box.request('/meta/www/sample.cafe')).text()).toContain('KES 900');
  await page.remove(`/${clip}`);
  expect(codesOf(await page.get(`/${clip}`))).toBe('100/33');
});

test('X refuses an edit', async () => {
  const x = await connectX(await startSandbox());
  const edit_options = { previous_post_id: (await x.tweet('KES 90')).body.data.id };
  expect((await x.post('/tweets', { text: 'KES 900', edit_options })).status).toBe(403);
});

test('YouTube wipes what an update leaves out, and a deleted video is absent', async () => {
  const box = await startSandbox();
  const youtube = await connectYouTube(box);
  const account = (await youtube.call('/channels?part=id&mine=true')).body.items[0].id;
  const id = await make(box, '/post', { network: 'youtube', account, text: 'Shoes' });
  const update = (snippet: object) => youtube.send('PUT', '/videos?part=snippet', { id, snippet });
  expect((await update({ title: 'Boots' })).status).toBe(400);
  await update({ title: 'Boots', categoryId: '22' });
  expect((await box.control('/posts')).body).toMatchObject([{ title: 'Boots', text: '', privacy: 'public' }]);
  expect((await youtube.send('DELETE', `/videos?id=${id}`)).status).toBe(204);
  expect((await youtube.call(`/videos?part=snippet&id=${id}`)).body.items).toEqual([]);
  expect((await youtube.send('DELETE', `/videos?id=${id}`)).status).toBe(404);
});

test('an Instagram post keeps its place and people, and its caption cannot change', async () => {
  const { box, page, publish, posts } = await startMeta();
  const search = () => page.get('/pages/search', { q: 'nairobi', fields: 'name,location' });
  expect((await search()).body.data.map(({ location }) => location?.city)).toEqual([
    'Nairobi',
    'Nairobi',
    undefined,
  ]);
  const user_tags = [{ username: 'sample.njeri', x: 0.5, y: 0.5 }];
  const id = await publish({
    image_url: box.host(await image('jpeg')),
    location_id: PAGE,
    user_tags: JSON.stringify(user_tags),
    collaborators: '["sample.juma"]',
  });
  expect((await posts())[0].options).toEqual({
    location_id: PAGE,
    user_tags,
    collaborators: ['sample.juma'],
  });
  expect(await (await box.request(`/meta/instagram/p/${id}/`)).text()).toContain('At Sample Cafe');
  expect(codesOf(await page.post(`/${id}`, { caption: 'New' }))).toBe('100');
  await box.control('/meta/app', { pageSearch: false });
  expect(codesOf(await search())).toBe('10');
});

test('an Instagram photo refuses extras that do not suit it', async () => {
  const { box, create } = await startMeta();
  const image_url = box.host(await image('jpeg'));
  const refusals: [Fields, string][] = [
    [{ location_id: '110000000000002' }, 'INVALID_LOCATION_ID'],
    [{ location_id: PAGE, is_carousel_item: 'true' }, 'location_id is not supported'],
    [{ user_tags: '[{"username":"njeri"}]' }, 'needs x and y'],
    [{ user_tags: '[{"username":"private.njeri","x":0,"y":1}]' }, 'private profile'],
    [{ collaborators: '["a","b","c","d"]' }, 'up to 3'],
    [{ collaborators: '["a"]', media_type: 'STORIES' }, 'collaborators is not supported'],
    [{ cover_url: image_url }, 'cover_url is not supported'],
  ];
  for (const [form, cause] of refusals) {
    expect((await create({ image_url, ...form })).body.error.message).toContain(cause);
  }
});

test('a reel’s cover is a JPEG or a frame within the video, and the JPEG wins', async () => {
  const { box, create, status, publish, posts } = await startMeta();
  const reel = { media_type: 'REELS', video_url: box.host(await video()), thumb_offset: '4000' };
  expect(await status((await create(reel)).body.id)).toContain('2207057');
  expect(codesOf(await create({ ...reel, cover_url: box.host(await image('png')) }))).toBe('36001/2207005');
  await publish({ ...reel, cover_url: box.host(await image('jpeg', 360, 640)) });
  expect((await fetch((await posts())[0].cover)).headers.get('content-type')).toBe('image/jpeg');
});
