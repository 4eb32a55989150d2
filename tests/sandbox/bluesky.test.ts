import { expect, test } from 'vitest';
import {
  answerOf,
  image,
  json,
  make,
  MINUTE,
  queryOf,
  REDIRECT_URI,
  redirectOf,
  startSandbox,
  type Fields,
  type Harness,
} from './harness.ts';
import { video } from './video.ts';

const DID = 'did:plc:sampleaccount00000000001';
const [POST, GATE, LIKE] = ['post', 'threadgate', 'like'].map((name) => `app.bsky.feed.${name}`);
const createdAt = '2027-01-04T09:00:00.000Z';
const RKEY = '3m2aaaaaaaa22';

function callerOf(box: Harness, token: string, host = 'pds') {
  const headers = { authorization: `Bearer ${token}` };
  const call = async (method: string, init: RequestInit) => {
    const { status, body } = await answerOf(box.request(`/bluesky/${host}/xrpc/${method}`, init));
    return { status, ...body };
  };
  const send = (method: string, body?: object) =>
    call(`com.atproto.${method}`, body ? json(body, headers) : { method: 'POST', headers });
  const write = (method: string, collection: string, fields: object, more = {}) =>
    send(`repo.${method}`, {
      repo: DID,
      collection,
      record: { $type: collection, createdAt, ...fields },
      ...more,
    });
  return {
    send,
    write,
    post: (fields: object) => write('createRecord', POST, { text: '', ...fields }),
    get: (method: string, query: Fields = {}) => call(`${method}?${queryOf(query)}`, { headers }),
    upload: (method: string, bytes: Buffer, type: string) =>
      call(method, {
        method: 'POST',
        headers: { ...headers, 'content-type': type },
        body: new Uint8Array(bytes),
      }),
  };
}

async function connect(box: Harness) {
  await box.control('/visitors', { enabled: false });
  await box.control('/consent', { auto: true });
  const query = queryOf({ client_id: 'sandbox-bluesky', redirect_uri: REDIRECT_URI, state: 's' });
  const form = new URLSearchParams(redirectOf(await box.request(`/bluesky/www/connect?${query}`)).code);
  const login = { identifier: form.get('handle'), password: form.get('password') };
  const session = await callerOf(box, 'none').send('server.createSession', login);
  return { login, session, ...callerOf(box, session.accessJwt) };
}

const refTo = ({ uri, cid }: Fields) => ({ uri, cid });

test('a session expires with a 400, refreshes with a grace, and ends with its password', async () => {
  const box = await startSandbox();
  const { login, session, get, send } = await connect(box);
  expect(login.password).toMatch(/^\w{4}(-\w{4}){3}$/);
  expect(session.didDoc.service[0].serviceEndpoint).toBe(`${box.origin}/sandbox/bluesky/pds`);
  expect((await send('server.refreshSession')).error).toBe('InvalidToken');
  const refresh = (token: string) => callerOf(box, token).send('server.refreshSession');
  await refresh(session.refreshJwt);
  const { refreshJwt } = await refresh(session.refreshJwt);
  box.advance(120 * MINUTE);
  expect(await get('com.atproto.server.getSession')).toMatchObject({ status: 400, error: 'ExpiredToken' });
  expect((await refresh(session.refreshJwt)).error).toBe('ExpiredToken');
  expect((await refresh(refreshJwt)).did).toBe(DID);
  await box.control('/deauthorize', { service: 'bluesky', account: DID });
  expect((await refresh(refreshJwt)).message).toBe('Token has been revoked');
  expect((await send('server.createSession', login)).status).toBe(401);
});

test('a chosen key makes a post safe to repeat, also after a restart', async () => {
  const before = await startSandbox();
  const { session, write } = await connect(before);
  const place = { rkey: RKEY, swapRecord: null };
  const facets = [
    {
      index: { byteStart: 3, byteEnd: 8 },
      features: [{ $type: 'app.bsky.richtext.facet#tag', tag: 'chai' }],
    },
  ];
  const record = { text: '☕ #chai', facets };
  await before.control('/faults', { service: 'bluesky', fault: 'accept-then-500' });
  expect((await write('putRecord', POST, record, place)).status).toBe(500);
  await before.app.close();

  const box = await startSandbox(before.dataDir);
  const pds = callerOf(box, session.accessJwt);
  expect(await pds.write('putRecord', POST, record, place)).toEqual({
    status: 200,
    uri: `at://${DID}/${POST}/${RKEY}`,
    cid: expect.stringMatching(/^bafyrei[a-z2-7]{52}$/),
    validationStatus: 'valid',
  });
  expect((await pds.write('putRecord', POST, { text: 'Other' }, place)).error).toBe('InvalidSwap');
  expect((await pds.write('createRecord', POST, record, place)).status).toBe(500);
  expect((await box.control('/posts')).body).toMatchObject([
    { key: RKEY, options: { facets: [{ text: ' #cha' }] } },
  ]);
  expect(await (await box.request(`/bluesky/www/profile/${DID}/post/${RKEY}`)).text()).toContain('#chai');
  const { uri } = await pds.post({ text: 'Later' });
  const address = { repo: DID, collection: POST, rkey: RKEY };
  const { records, cursor } = await pds.get('com.atproto.repo.listRecords', { ...address, limit: '1' });
  expect(records).toMatchObject([{ uri }]);
  expect((await pds.get('com.atproto.repo.listRecords', { ...address, cursor })).records).toHaveLength(1);
  await pds.send('repo.deleteRecord', address);
  expect(await pds.get('com.atproto.repo.getRecord', address)).toMatchObject({
    status: 400,
    error: 'RecordNotFound',
  });
});

test('records and their blobs are judged when they are posted', async () => {
  const box = await startSandbox();
  const pds = await connect(box);
  const upload = async (bytes: Buffer) =>
    (await pds.upload('com.atproto.repo.uploadBlob', bytes, 'image/jpeg')).blob;
  const photo = await image('jpeg');
  const [good, large] = [await upload(photo), await upload(Buffer.concat([photo, Buffer.alloc(2e6)]))];
  const showing = (...blobs: object[]) => ({
    embed: { $type: 'app.bsky.embed.images', images: blobs.map((blob) => ({ image: blob, alt: 'Tea' })) },
  });
  const first = refTo(await pds.post({ text: '🇰🇪'.repeat(300), ...showing(good) }));
  const second = refTo(await pds.post({ reply: { root: first, parent: first } }));
  for (const [fields, cause] of [
    [{ text: 'a'.repeat(301) }, 'grapheme too big (maximum 300, got 301) at $.record.text'],
    [{ text: '👨‍👩‍👧‍👦'.repeat(121) }, 'string too big'],
    [{ createdAt: '2027-01-04' }, '$.record.createdAt'],
    [showing(good, good, good, good, good), 'array too big'],
    [showing(large), 'blob too big'],
    [showing({ ...large, size: 1 }), 'Size does not match'],
    [showing(await upload(Buffer.from('words'))), 'Wrong type of file'],
    [showing({ ...good, ref: { $link: 'bafkrei' } }), 'Could not find blob'],
    [{ reply: { root: second, parent: second } }, 'reply.root'],
  ] as const) {
    expect(await pds.post(fields)).toMatchObject({ status: 400, message: expect.stringContaining(cause) });
  }
  expect((await pds.write('putRecord', POST, { text: '' }, { rkey: 'mine' })).message).toContain('TID');
  const [one, two] = (await box.control('/posts')).body;
  expect(one.media).toMatchObject([{ type: 'image/jpeg', altText: 'Tea' }]);
  expect(two.replyTo).toBe(one.id);
});

test('a blob goes with its last post, and a gallery is shown with thumbnails', async () => {
  const pds = await connect(await startSandbox());
  const { blob } = await pds.upload('com.atproto.repo.uploadBlob', await image('jpeg'), 'image/jpeg');
  const item = {
    $type: 'app.bsky.embed.gallery#image',
    image: blob,
    alt: '',
    aspectRatio: { width: 1, height: 1 },
  };
  const post = () => pds.post({ embed: { $type: 'app.bsky.embed.gallery', items: [item] } });
  const remove = ({ uri }: Fields) =>
    pds.send('repo.deleteRecord', { repo: DID, collection: POST, rkey: uri.split('/').at(-1) });
  const [first, second] = [await post(), await post()];
  await remove(first);
  const { posts } = await pds.get('app.bsky.feed.getPosts', { uris: second.uri });
  expect(posts[0].embed.items).toMatchObject([{ thumbnail: expect.stringMatching(/^http/) }]);
  await remove(second);
  expect((await post()).error).toBe('BlobNotFound');
});

test('a malformed handle is answered with a 500, and one that nobody has with a 400', async () => {
  const pds = await connect(await startSandbox());
  const statusOf = async (handle: string) =>
    (await pds.get('com.atproto.identity.resolveHandle', { handle })).status;
  expect(await statusOf('duka-.test')).toBe(500);
  expect(await statusOf('du-ka.test')).toBe(400);
});

test('a video needs a service token, and has a blob once it is processed', async () => {
  const box = await startSandbox();
  const pds = await connect(box);
  const { token } = await pds.get('com.atproto.server.getServiceAuth', {
    aud: 'did:web:pds.example',
    lxm: 'com.atproto.repo.uploadBlob',
  });
  const service = callerOf(box, token, 'video');
  const upload = (bytes: Buffer, to = service) =>
    to.upload(`app.bsky.video.uploadVideo?did=${DID}&name=a.mp4`, bytes, 'video/mp4');
  const statusOf = async ({ jobId }: Fields) =>
    (await service.get('app.bsky.video.getJobStatus', { jobId })).jobStatus;
  const movie = await video();
  expect((await upload(movie, callerOf(box, pds.session.accessJwt, 'video'))).error).toBe('InvalidToken');
  expect((await statusOf(await upload(Buffer.from('words')))).state).toBe('JOB_STATE_FAILED');
  await box.control('/processing', { service: 'bluesky', reads: 1 });
  const job = await upload(movie);
  expect((await statusOf(job)).blob).toBeUndefined();
  const { blob } = await statusOf(job);
  await box.control('/processing', { service: 'bluesky', reads: 0 });
  expect(await upload(movie)).toMatchObject({ status: 409, error: 'already_exists', blob });
  await pds.post({ embed: { $type: 'app.bsky.embed.video', video: blob } });
  expect((await box.control('/posts')).body).toMatchObject([{ media: [{ type: 'video/mp4' }] }]);
  expect((await service.get('app.bsky.video.getUploadLimits')).remainingDailyVideos).toBe(22);
});

test('visitors’ replies are records, to be answered, liked and hidden', async () => {
  const box = await startSandbox();
  const pds = await connect(box);
  const postId = await make(box, '/post', { network: 'bluesky', text: 'Tea' });
  const id = await make(box, '/comment', { postId, text: 'bei?' });
  const spam = await make(box, '/comment', { postId, text: 'Win!' });
  await make(box, '/mention', { network: 'bluesky', text: 'Try them' });
  const { notifications } = await pds.get('app.bsky.notification.listNotifications');
  expect(notifications).toMatchObject([{ reason: 'mention' }, { uri: spam }, { reason: 'reply', uri: id }]);
  const [parent, { root }] = [refTo(notifications[2]), notifications[2].record.reply];
  const answer = await pds.post({ text: 'KES 50', reply: { root, parent } });
  expect((await box.control('/replies')).body).toMatchObject([{ id: answer.uri, answers: id }]);
  expect((await box.control('/calls')).body.bluesky).toMatchObject({ publish: 0, reply: 1 });
  await pds.write('createRecord', LIKE, { subject: parent });

  const gate = { post: root.uri, hiddenReplies: [id] };
  expect((await pds.write('putRecord', GATE, gate, { rkey: RKEY })).status).toBe(400);
  await pds.write('putRecord', GATE, gate, { rkey: root.uri.split('/').at(-1) });
  expect((await box.control('/comments')).body[0]).toMatchObject({ hidden: true, liked: true });
  await box.control('/hide', { id: spam });
  await box.control('/delete', { id: spam });
  expect((await pds.get('app.bsky.feed.getPostThread', { uri: root.uri })).thread).toMatchObject({
    post: { replyCount: 1, threadgate: { record: { hiddenReplies: [id, spam] } } },
    replies: [{ post: { uri: id, likeCount: 1 }, replies: [{ post: { uri: answer.uri } }] }],
  });
  expect((await pds.get('app.bsky.feed.getPosts', { uris: spam })).posts).toEqual([]);
  expect((await pds.get('app.bsky.actor.getProfile', { actor: DID })).postsCount).toBe(2);
});
