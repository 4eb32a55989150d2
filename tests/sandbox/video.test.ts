import { expect, test } from 'vitest';
import { hashOf } from '../support/pictures.ts';
import { answerOf, image, multipart, startSandbox } from './harness.ts';
import { codesOf, connectMeta, INSTAGRAM, PAGE } from './meta-caller.ts';
import { connectTikTok, connectYouTube } from './video-callers.ts';
import { putChunk, video } from './video.ts';
import { connectX } from './x-caller.ts';

function rupload(url: string, token: string, file: Buffer) {
  const headers = { authorization: `OAuth ${token}`, offset: '0', file_size: String(file.length) };
  return answerOf(fetch(url, { method: 'POST', headers, body: new Uint8Array(file) }));
}

test('X joins segments in order, waits for processing, and threads replies', async () => {
  const box = await startSandbox();
  const [x, file] = [await connectX(box), await video()];
  const headers = { authorization: `Bearer ${x.tokens.access_token}` };
  const start = { media_type: 'video/mp4', media_category: 'tweet_video', total_bytes: file.length };
  const { id } = (await x.post('/media/upload/initialize', start)).body.data;
  const step = (name: string, body?: FormData) =>
    box.request(`/x/api/2/media/upload/${id}/${name}`, { method: 'POST', headers, body });
  await step('append', multipart('media', file.subarray(100), { segment_index: '1' }));
  expect((await step('finalize')).status).toBe(400);
  await step('append', multipart('media', file.subarray(0, 100), { segment_index: '0' }));
  await step('finalize');
  const post = () => x.post('/tweets', { text: 'One', media: { media_ids: [id] } });
  expect((await post()).status).toBe(400);
  expect((await x.get(`/media/upload?command=STATUS&media_id=${id}`)).body.data.processing_info.state).toBe(
    'succeeded',
  );
  const first = (await post()).body.data.id;
  await x.post('/tweets', { text: 'Two', reply: { in_reply_to_tweet_id: first } });

  const { body } = await box.control('/posts');
  expect(body).toMatchObject([{ media: [{ sha256: hashOf(file), type: 'video/mp4' }] }, { replyTo: first }]);
  const part = await fetch(body[0].media[0].url, { headers: { range: 'bytes=4-7' } });
  expect(part.status).toBe(206);
  expect(await part.text()).toBe('ftyp');
  expect(await (await box.request(`/x/www/i/web/status/${first}`)).text()).toMatch(
    /<video[^]*12:00 EAT[^]*Two/,
  );
});

test('Facebook takes a chunked video, a reel and a story, and fails a short reel in its status', async () => {
  const box = await startSandbox();
  const { page } = await connectMeta(box);
  const file = await video();
  const { upload_session_id } = (
    await page.post(`/${PAGE}/videos`, { upload_phase: 'start', file_size: String(file.length) })
  ).body;
  await page.send(
    'POST',
    `/${PAGE}/videos`,
    {},
    multipart('video_file_chunk', file, { upload_phase: 'transfer', upload_session_id, start_offset: '0' }),
  );
  await page.post(`/${PAGE}/videos`, { upload_phase: 'finish', upload_session_id });
  const reel = async (bytes: Buffer) => {
    const { video_id, upload_url } = (await page.post(`/${PAGE}/video_reels`, { upload_phase: 'start' }))
      .body;
    await rupload(upload_url, page.token, bytes);
    await page.post(`/${PAGE}/video_reels`, { upload_phase: 'finish', video_id, video_state: 'PUBLISHED' });
    return (await page.get(`/${video_id}`, { fields: 'status' })).body.status;
  };
  expect((await reel(file)).publishing_phase.publish_status).toBe('published');
  expect((await reel(await video({ seconds: 1 }))).processing_phase.errors[0].code).toBe(1363128);
  const photo_id = (await page.upload(await image('jpeg'), { published: 'false' })).body.id;
  await page.post(`/${PAGE}/photo_stories`, { photo_id });
  expect((await page.get(`/${PAGE}/stories`)).body.data).toMatchObject([{ media_id: photo_id }]);
  expect((await box.control('/posts')).body).toMatchObject([
    { format: 'video' },
    { format: 'reel' },
    { format: 'story' },
  ]);
});

test('an Instagram reel processes as long as planned, and takes a comment', async () => {
  const box = await startSandbox();
  const { page } = await connectMeta(box, { config_id: '1' });
  await box.control('/processing', { service: 'instagram', reads: 2 });
  const { id, uri } = (
    await page.post(`/${INSTAGRAM}/media`, { media_type: 'REELS', upload_type: 'resumable' })
  ).body;
  await rupload(uri, page.token, await video());
  const status = async () => (await page.get(`/${id}`, { fields: 'status_code' })).body.status_code;
  expect(await status()).toBe('IN_PROGRESS');
  expect(await status()).toBe('IN_PROGRESS');
  expect(await status()).toBe('FINISHED');
  const media = (await page.post(`/${INSTAGRAM}/media_publish`, { creation_id: id })).body.id;
  await box.control('/faults', { service: 'instagram', fault: 'refuse-comment' });
  expect(codesOf(await page.post(`/${media}/comments`, { message: 'Refused' }))).toBe('368');
  await page.post(`/${media}/comments`, { message: 'First' });
  expect((await box.control('/posts')).body).toMatchObject([{ format: 'reel', comments: ['First'] }]);
});

test('TikTok rounds the chunk count down, and sends the post id as a number', async () => {
  const box = await startSandbox();
  const [tiktok, file] = [await connectTikTok(box), await video({ bytes: 13_000_000 })];
  expect((await tiktok.post('/post/publish/creator_info/query/')).body.data.creator_username).toBe(
    'sample.shop4.clips',
  );
  expect((await tiktok.init(file.length, 6_000_000, 3)).body.error.code).toBe('invalid_param');
  const { publish_id, upload_url } = (await tiktok.init(file.length, 6_000_000, 2)).body.data;
  expect((await putChunk(upload_url, file, 10, 20)).status).toBe(416);
  expect((await putChunk(upload_url, file, 0, 6_000_000)).status).toBe(206);
  await box.control('/faults', { service: 'tiktok', fault: 'drop' });
  await expect(putChunk(upload_url, file, 6_000_000, file.length)).rejects.toThrow('fetch failed');
  expect(await tiktok.status(publish_id)).toContain('"uploaded_bytes":6000000');
  expect((await putChunk(upload_url, file, 6_000_000, file.length)).status).toBe(201);
  const [post] = (await box.control('/posts')).body;
  expect(post.media[0].sha256).toBe(hashOf(file));
  expect(await tiktok.status(publish_id)).toContain(`[${post.id}]`);
  const [{ share_url }] = (await tiktok.post('/video/list/?fields=share_url')).body.data.videos;
  expect((await fetch(share_url)).status).toBe(200);
  expect((await tiktok.refresh()).body.error).toBeUndefined();
  expect((await tiktok.refresh()).body.error).toBe('invalid_grant');
});

test('TikTok pulls a JPEG, and fails a PNG in the status', async () => {
  const box = await startSandbox();
  const tiktok = await connectTikTok(box);
  const post = async (format: 'jpeg' | 'png') => {
    const { body } = await tiktok.post('/post/publish/content/init/', {
      media_type: 'PHOTO',
      post_mode: 'DIRECT_POST',
      post_info: { privacy_level: 'SELF_ONLY' },
      source_info: {
        source: 'PULL_FROM_URL',
        photo_images: [box.host(await image(format))],
        photo_cover_index: 0,
      },
    });
    return tiktok.status(body.data.publish_id);
  };
  expect(await post('jpeg')).toContain('"PUBLISH_COMPLETE","publicaly_available_post_id":[]');
  expect(await post('png')).toContain('file_format_check_failed');
});

test('YouTube resumes an upload, and names the video after a lost answer', async () => {
  const box = await startSandbox();
  const [youtube, file] = [await connectYouTube(box), await video({ bytes: 300_000 })];
  expect((await answerOf(youtube.open(1, '<b>'))).body.error.errors[0].reason).toBe('invalidTitle');
  const { send, ask } = await youtube.start(file);
  expect((await send(0, 1000)).status).toBe(400);
  expect((await send(0, 262_144)).status).toBe(308);
  expect((await ask()).headers.get('range')).toBe('bytes=0-262143');
  await box.control('/faults', { service: 'youtube', fault: 'accept-then-drop' });
  await expect(send(262_144)).rejects.toThrow('fetch failed');
  const { id } = (await answerOf(ask())).body;
  expect((await youtube.call(`/videos?part=status&id=${id}`)).body.items[0].status.uploadStatus).toBe(
    'processed',
  );
  expect(
    (await youtube.call(`/videos:batchGetStats?part=statistics&id=${id}`)).body.items[0].statistics.viewCount,
  ).toBe('0');
  await youtube.call('/commentThreads?part=snippet', {
    snippet: { videoId: id, topLevelComment: { snippet: { textOriginal: 'First' } } },
  });
  expect((await box.control('/posts')).body).toMatchObject([
    { id, format: 'short', title: 'Title', comments: ['First'], media: [{ sha256: hashOf(file) }] },
  ]);
  const [channel] = (await youtube.call('/channels?part=contentDetails&mine=true')).body.items;
  const uploads = await youtube.call(
    `/playlistItems?part=contentDetails&playlistId=${channel.contentDetails.relatedPlaylists.uploads}`,
  );
  expect(uploads.body.items).toMatchObject([{ contentDetails: { videoId: id } }]);

  expect(Object.keys((await youtube.refresh()).body)).toEqual([
    'access_token',
    'expires_in',
    'token_type',
    'scope',
  ]);
  await box.control('/deauthorize', { service: 'youtube', account: channel.id });
  expect((await youtube.refresh()).body.error).toBe('invalid_grant');
});
