import {
  answerOf,
  CLIENT_ID,
  CLIENT_SECRET,
  json,
  queryOf,
  REDIRECT_URI,
  redirectOf,
  type Fields,
  type Harness,
} from './harness.ts';
import { putChunk } from './video.ts';

async function signIn(box: Harness, dialog: string, tokenPath: string, app: Fields, query: Fields) {
  await box.control('/consent', { auto: true, account: 'new' });
  const common = { ...app, redirect_uri: REDIRECT_URI };
  const { code = '' } = redirectOf(
    await box.request(`${dialog}?${queryOf({ ...common, ...query, state: 's', response_type: 'code' })}`),
  );
  const ask = (form: Fields) =>
    answerOf(
      box.request(tokenPath, {
        method: 'POST',
        body: new URLSearchParams({ ...common, client_secret: CLIENT_SECRET, ...form }),
      }),
    );
  const { body } = await ask({ grant_type: 'authorization_code', code });
  return {
    headers: { authorization: `Bearer ${body.access_token}` },
    refresh: () => ask({ grant_type: 'refresh_token', refresh_token: body.refresh_token }),
  };
}

export async function connectTikTok(box: Harness) {
  const scope = 'user.info.basic,video.list,video.publish';
  const { headers, refresh } = await signIn(
    box,
    '/tiktok/www/v2/auth/authorize/',
    '/tiktok/api/v2/oauth/token/',
    { client_key: CLIENT_ID },
    { scope },
  );
  const send = (path: string, body?: unknown) => box.request(`/tiktok/api/v2${path}`, json(body, headers));
  const post = (path: string, body?: unknown) => answerOf(send(path, body));
  const init = (video_size: number, chunk_size = video_size, total_chunk_count = 1) =>
    post('/post/publish/video/init/', {
      post_info: { privacy_level: 'PUBLIC_TO_EVERYONE', title: 'Caption' },
      source_info: { source: 'FILE_UPLOAD', video_size, chunk_size, total_chunk_count },
    });
  const status = async (publish_id: string) =>
    (await send('/post/publish/status/fetch/', { publish_id })).text();
  return { refresh, post, init, status };
}

export async function connectYouTube(box: Harness) {
  const query = { scope: 'https://www.googleapis.com/auth/youtube.force-ssl', access_type: 'offline' };
  const { headers, refresh } = await signIn(
    box,
    '/google/accounts/o/oauth2/v2/auth',
    '/google/oauth/token',
    { client_id: CLIENT_ID },
    query,
  );
  const open = (size: number, title: string) =>
    box.request(
      '/google/api/upload/youtube/v3/videos?uploadType=resumable&part=snippet,status',
      json(
        { snippet: { title } },
        { ...headers, 'x-upload-content-length': String(size), 'x-upload-content-type': 'video/mp4' },
      ),
    );
  return {
    refresh,
    open,
    call: (path: string, body?: unknown) =>
      answerOf(box.request(`/google/api/youtube/v3${path}`, body ? json(body, headers) : { headers })),
    send: (method: string, path: string, body?: unknown) =>
      box.request(`/google/api/youtube/v3${path}`, { ...(body ? json(body, headers) : { headers }), method }),
    async start(file: Buffer) {
      const url = (await open(file.length, 'Title')).headers.get('location') ?? '';
      return {
        send: (first = 0, end = file.length) => putChunk(url, file, first, end, headers),
        ask: () =>
          fetch(url, {
            method: 'PUT',
            redirect: 'manual',
            headers: { ...headers, 'content-range': `bytes */${file.length}` },
          }),
      };
    },
  };
}
