import { expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { importers } from '../support/importer.ts';
import { photo } from '../support/pictures.ts';
import { workbook } from '../support/workbook.ts';

const app = testApp();
const { userWith, work } = importers(app);

it('sends a row only to the platform or account that its Profile names', async () => {
  const user = await userWith('Facebook', 'X');
  const { name } = (await user.channels()).find(({ network }) => network === 'facebook');
  const rows = ['Twitter', 'Pinterest', name].map((profile, at) => `Jar ${at},2027-02-05,09:30,"${profile}"`);
  expect(
    (await user.preview(`Text,Scheduled Date,Scheduled Time,Profile\n${rows.join('\n')}`)).rows,
  ).toMatchObject([
    { networks: ['x'], scheduledTime: '2027-02-05T06:30:00.000Z', problems: [] },
    { networks: [], problems: ['Chapisha does not post to "Pinterest".'] },
    { networks: expect.arrayContaining(['facebook']), problems: [] },
  ]);
});

it('imports nothing until it is told what a column of dates is', async () => {
  const user = await userWith('Facebook');
  const file = 'Text,Go live at,Link\nHoney,2027-03-01 11:23,';
  expect((await user.preview(file)).questions).toEqual(['columns']);
  expect((await user.start(file)).message).toContain('"Go live at" (B)');
  expect((await user.start('Name,Price\nHoney,500')).code).toBe('no_text_column');
  expect((await user.send('POST /api/imports', file, { columns: 'B:colour' })).status).toBe(400);
  expect((await user.preview(file, { columns: 'B:ignore' })).unreadColumns).toEqual(['Go live at']);
  await user.importAll(file, { columns: 'B:date' });
  expect(await user.posts()).toMatchObject([{ scheduledTime: '2027-03-01T08:23:00.000Z' }]);
});

it("reads Metricool's settings, and keeps as a draft only the network that lacks something", async () => {
  const user = await userWith('Facebook', 'Instagram', 'TikTok');
  await user.upload('jars.jpg', await photo());
  const file = [
    'Text,Date,Facebook,Instagram,TikTok,Picture Url 1,TikTok Post Privacy,TikTok disable comments,TikTok Your Brand',
    'Whole,2027-02-01,true,true,true,jars.jpg,SELF_ONLY,false,false',
    'Open,2027-02-02,true,true,true,jars.jpg,,,',
    'Bare,2027-02-03,true,true,false,,,,',
  ].join('\n');
  const { rows, posts } = await user.preview(file);
  expect(posts).toBe(5);
  expect(rows[1].notes).toEqual(expect.arrayContaining(['For TikTok it is kept as a draft.']));
  await user.importAll(file);
  const saved = await user.posts();
  const networksOf = ({ deliveries }) =>
    deliveries
      .map(({ network }) => network)
      .toSorted()
      .join();
  expect(saved.map((post) => `${post.postText} ${post.status} ${networksOf(post)}`).toSorted()).toEqual([
    'Bare draft instagram',
    'Bare scheduled facebook',
    'Open draft tiktok',
    'Open scheduled facebook,instagram',
    'Whole scheduled facebook,instagram,tiktok',
  ]);
  expect(saved[0].deliveries.find(({ network }) => network === 'tiktok').options).toMatchObject({
    privacy: 'SELF_ONLY',
    allowComments: true,
  });
  expect((await user.start(file)).code).toBe('nothing_to_import');
});

it('says which rows repeat a text for X', async () => {
  const user = await userWith('Facebook', 'X');
  await user.save({ platform: 'X', text: 'Wax' });
  const rows = ['Honey,X', 'Honey,X', 'Honey,Facebook', 'Wax,X'].map(
    (row, at) => `${row},2027-02-0${at + 1} 09:00`,
  );
  const preview = await user.preview(`Text,Platform,Date\n${rows.join('\n')}`);
  expect(preview.rows.map(({ notes }) => notes)).toEqual([
    [],
    [expect.stringContaining('the same text as row 2, and X')],
    [],
    [expect.stringContaining('another of your posts')],
  ]);
});

it("knows a workbook's rows again after a plain CSV has lost their emoji", async () => {
  const user = await userWith('Facebook');
  const table = [
    ['Text', 'Date', 'Hashtags'],
    ['Honey 🍯 is in', '2027-02-01 09:00', 'honey'],
    ['Tea☕ of Kĩambu'],
  ];
  await user.importAll(workbook({ Posts: table }));
  const csv = 'Text,Date,Hashtags\nHoney ?? is in,2027-02-01 09:00,honey\nTea? of Kiambu,,\nNew ?? jars,,';
  expect((await user.preview(csv)).rows).toMatchObject([
    { outcome: 'duplicate' },
    { outcome: 'duplicate' },
    { outcome: 'problem', problems: [expect.stringContaining('"??"')] },
  ]);
});

it('saves the other rows of a batch when one is refused after its preview', async () => {
  const user = await userWith('Facebook');
  const { id } = await user.upload('jars.jpg', await photo());
  const params = await user.start('Text,Media\nBefore,\nLost,jars.jpg\nAfter,');
  await user.call('DELETE /api/media/:id', { params: { id } });
  await work();
  expect((await user.posts()).map(({ postText }) => postText)).toEqual(['Before', 'After']);
  expect(await user.call('GET /api/imports/:id/failures', { params })).toEqual([
    { row: 3, problem: expect.stringContaining('not in your gallery') },
  ]);
});
