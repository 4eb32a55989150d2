import { once } from 'node:events';
import files from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { HOUR } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { importers } from '../support/importer.ts';
import { photo } from '../support/pictures.ts';

async function loopbackSite(answer: RequestListener) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterAll(() => server.close().closeAllConnections());
  const { port } = server.address() as { port: number };
  return { asked, port, origin: `http://127.0.0.1:${port}` };
}

const picture = await photo();
const untrusted = await loopbackSite((_, response) => response.end(picture));
const REDIRECTS = {
  '/moved': '/jars.jpg',
  '/loop': '/loop',
  '/inward': `${untrusted.origin}/jars.jpg`,
  '/inward-by-name': `http://localhost:${untrusted.port}/jars.jpg`,
};
let onSilence = () => {};
const trusted = await loopbackSite(({ url }, response) => {
  if (REDIRECTS[url]) response.writeHead(302, { location: REDIRECTS[url] }).end();
  else if (url === '/jars.jpg' || url === '/two%20jars.jpg') response.end(picture);
  else if (url === '/huge.jpg') response.end(Buffer.concat([picture, Buffer.alloc(26 * 1024 * 1024)]));
  else if (url === '/film.mp4')
    response.writeHead(200, { 'content-length': 500e6, connection: 'close' }).end();
  else if (url === '/page') response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Honey');
  else if (url.startsWith('/silent-once') && trusted.asked.filter((one) => one === url).length === 1)
    onSilence();
  else if (url.startsWith('/silent-once')) response.end(picture);
  else response.writeHead(404).end();
});

const app = testApp({ TRUSTED_MEDIA_ORIGINS: trusted.origin });
const { work, userWith } = importers(app);

describe('the preview', () => {
  it('reads dates by what the file proves, and flags impossible and past ones by row', async () => {
    const user = await userWith('Facebook');
    const dates = ['05/01/2027', '31/01/2027', '31/02/2027', '13/12/2020'];
    const file = `Text,Posting Time\n${dates.map((date) => `Honey of ${date},${date} 09:00\n`).join('')}Just now,04/01/2027 08:59`;
    expect((await user.preview(file)).rows).toMatchObject([
      { row: 2, scheduledTime: '2027-01-05T06:00:00.000Z', problems: [] },
      { row: 3, scheduledTime: '2027-01-31T06:00:00.000Z', problems: [] },
      { row: 4, scheduledTime: null, problems: [expect.stringContaining('does not exist')] },
      { row: 5, problems: [expect.stringContaining('has passed')] },
      { row: 6, problems: [expect.stringContaining('has passed')] },
    ]);
    expect(await user.posts()).toEqual([]);
    await user.importAll(file);
    await app.runDue();
    expect((await user.posts()).map(({ status }) => status)).toEqual(['scheduled', 'scheduled']);
  });

  it('asks which comes first where the file does not tell', async () => {
    const user = await userWith('X');
    const file = '05/01/2027 09:00,Honey';
    expect(await user.preview(file)).toMatchObject({
      questions: ['dateOrder'],
      rows: [{ scheduledTime: null }],
    });
    expect((await user.start(file)).code).toBe('ambiguous_dates');
    const { rows } = await user.preview(file, { dateOrder: 'month-first' });
    expect(rows[0].scheduledTime).toBe('2027-05-01T06:00:00.000Z');
  });

  it('refuses what save-post refuses, and says where a row cannot go', async () => {
    const user = await userWith('X', 'Instagram');
    const long = 'a'.repeat(281);
    const { rows } = await user.preview(`Text,Platforms\n${long},X\nHoney,\nJars,Pinterest\nWax,Instagram`);
    const refusal = await user.attempt('POST /api/save-post', { body: { platform: 'X', text: long } });
    expect(rows).toMatchObject([
      { problems: [refusal.body.message] },
      { networks: ['x'], notes: expect.arrayContaining([expect.stringContaining('Not for Instagram')]) },
      { problems: ['Chapisha does not post to "Pinterest".'] },
      { problems: [expect.stringContaining('Instagram needs an image')] },
    ]);
  });

  it("does not let TikTok's open choices make a draft of a row that names no platform", async () => {
    const user = await userWith('Facebook', 'TikTok');
    const link = 'https://example.com/jars.jpg';
    const file = `Text,Media,Platforms,Draft\nHoney,${link},,\nJars,${link},TikTok,\nWax,${link},,TRUE`;
    expect((await user.preview(file)).rows).toMatchObject([
      {
        outcome: 'scheduled',
        networks: ['facebook'],
        notes: expect.arrayContaining([expect.stringContaining('Not for TikTok')]),
      },
      { outcome: 'draft', networks: ['tiktok'] },
      { outcome: 'draft', networks: expect.arrayContaining(['facebook', 'tiktok']) },
    ]);
    const { id } = (await user.channels()).find(({ network }) => network === 'tiktok');
    const { rows } = await user.preview(file, { channelIds: id });
    expect(rows[0]).toMatchObject({ outcome: 'draft', networks: ['tiktok'] });
  });

  it('knows a sharing page of Google Drive without fetching it', async () => {
    const user = await userWith('Facebook');
    const links = ['file/d/1a/view?usp=sharing', 'uc?export=download&id=1a'];
    const file = `Text,Media\n${links.map((path) => `Honey,https://drive.google.com/${path}`).join('\n')}`;
    expect((await user.preview(file)).rows).toMatchObject([
      { problems: [expect.stringContaining('opens a page of Google Drive')] },
      { problems: [] },
    ]);
  });

  it('refuses a file past 10 MB, and reads its own template', async () => {
    const user = await userWith('Facebook', 'X');
    const { status, body } = await user.send(
      'POST /api/imports/preview',
      new Uint8Array(10 * 1024 * 1024 + 1),
    );
    expect(status).toBe(413);
    expect(body.message).toMatch('10 MB');
    const { rows } = await user.preview(new Uint8Array(await user.call('GET /api/imports/template')));
    expect(rows.map(({ outcome }) => outcome)).toEqual(['draft', 'draft']);
  });
});

describe('importing', () => {
  it('gives rows without a date the free slots, or keeps them as drafts', async () => {
    const user = await userWith('X');
    const file = 'Text,Date\nOne,\nTwo,2027-01-04 19:00\nThree,\nOne,';
    const { rows } = await user.preview(file);
    expect(rows.map(({ scheduledTime }) => scheduledTime?.slice(8, 13))).toEqual([
      '04T10',
      '04T16',
      '05T05',
      undefined,
    ]);
    expect(rows[3].notes).toEqual(['The same as row 2.']);
    await user.importAll(file, { undated: 'drafts' });
    expect((await user.posts()).map(({ status }) => status).toSorted()).toEqual([
      'draft',
      'draft',
      'scheduled',
    ]);
  });

  it('never doubles a file, adds only a new account, and takes it again once undone', async () => {
    const user = await userWith('X');
    const file = 'Text,Date\nHoney,2027-02-05 09:00\nJars,';
    const first = await user.start(file);
    expect((await user.start(file)).code).toBe('import_running');
    await Promise.all([work(), work()]);
    expect((await user.start('jars;\nDATE;TEXT\n5 Feb 2027 9am;Honey\n;Jars')).code).toBe(
      'nothing_to_import',
    );
    await user.connect('Facebook');
    await user.importAll(file);
    expect((await user.posts()).flatMap(({ platforms }) => platforms).toSorted()).toEqual([
      'Facebook',
      'Facebook',
      'Twitter',
      'Twitter',
    ]);

    const stranger = await app.newUser();
    expect((await stranger.attempt('POST /api/imports/:id/undo', { params: first })).status).toBe(404);
    expect((await user.call('POST /api/imports/:id/undo', { params: first })).message).toContain(
      '2 posts cancelled',
    );
    expect((await user.preview(file)).rows).toMatchObject([{ networks: ['x'] }, { networks: ['x'] }]);
  });

  it('fetches each link once, within limits, and never from a private address', async () => {
    const user = await userWith('Facebook');
    await user.upload('Hives.jpg', picture);
    const paths = ['moved', 'moved', 'inward', 'inward-by-name', 'loop', 'page', 'gone.jpg', 'huge.jpg'];
    const sources = [
      ...paths.map((path) => `${trusted.origin}/${path}`),
      `${untrusted.origin}/jars.jpg`,
      'hives.jpg',
    ];
    const file = `Text,Media,Alt text\n${sources.map((source, index) => `Post ${index},${source},A jar`).join('\n')}`;
    expect((await user.preview(file)).rows[8].problems).toEqual([expect.stringContaining('private address')]);
    expect(trusted.asked).toEqual([]);

    const params = await user.importAll(file);
    const causes = [
      'private address',
      'private address',
      'redirects more than 5',
      'web page',
      'status 404',
      '25 MB',
    ];
    expect(await user.call('GET /api/imports/:id/failures', { params })).toEqual(
      causes.map((cause, index) => ({ row: index + 4, problem: expect.stringContaining(cause) })),
    );
    expect(untrusted.asked).toEqual([]);
    expect(trusted.asked.filter((path) => path === '/jars.jpg')).toHaveLength(1);
    expect((await user.posts()).map(({ media }) => media[0].altText || media[0].name)).toEqual([
      'A jar',
      'A jar',
      'Hives.jpg',
    ]);
    expect(await user.call('GET /api/imports')).toMatchObject([
      { state: 'done', total: 9, saved: 3, failed: 6 },
    ]);
  });

  it('names a linked file as a person would, so that a later row can ask for it', async () => {
    const user = await userWith('Facebook');
    await user.importAll(`Text,Media\nHoney,${trusted.origin}/two%20jars.jpg`);
    expect(await user.call('GET /api/media')).toMatchObject([{ name: 'two jars.jpg' }]);
  });

  it('does not begin a download that would fill the disk', async () => {
    const user = await userWith('Facebook');
    const disk = vi.spyOn(files, 'statfs').mockResolvedValue({ bavail: 400, bsize: 1e6 } as never);
    syncBuiltinESMExports();
    onTestFinished(() => {
      disk.mockRestore();
      syncBuiltinESMExports();
    });
    const params = await user.importAll(`Text,Media\nHoney,${trusted.origin}/film.mp4`);
    expect(await user.call('GET /api/imports/:id/failures', { params })).toEqual([
      { row: 2, problem: expect.stringContaining('disk is full') },
    ]);
  });

  it('carries on where a stopped worker left off', async () => {
    const user = await userWith('Facebook');
    await user.start(`Text,Media\nBefore,\nDuring,${trusted.origin}/silent-once\nAfter,`);
    const stop = new AbortController();
    onSilence = () => stop.abort();
    await work(stop);
    expect(await user.call('GET /api/imports')).toMatchObject([{ state: 'running', saved: 1, waiting: 2 }]);
    await work();
    expect((await user.posts()).map(({ postText }) => postText)).toEqual(['Before', 'During', 'After']);
  });

  it('takes over from a worker that went silent, and doubles nothing', async () => {
    const user = await userWith('Facebook');
    await user.start(`Text,Media\nBefore,\nDuring,${trusted.origin}/silent-once-more`);
    const stuck = new Promise<void>((resolve) => (onSilence = resolve));
    const silent = work();
    await stuck;
    await app.missHeartbeats('run-import');
    await Promise.all([work(), silent]);
    expect((await user.posts()).map(({ postText }) => postText)).toEqual(['Before', 'During']);
  });

  it('publishes a file saved by Excel once, on time, with its text intact', async () => {
    const user = await userWith('Facebook');
    const text = 'Honey, raw\nand "pure" 🍯';
    await user.importAll(
      '\uFEFFText,Image URL,Tags,Posting Time\r\n"Honey, raw\r\nand ""pure"" 🍯",,Sale,2027-01-04 10:00\r\n',
    );
    await app.runFor(HOUR - 1);
    expect(await app.sandbox.copiesOf(text)).toHaveLength(0);
    await app.runFor(HOUR);
    expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
  });
});
