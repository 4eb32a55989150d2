import { describe, expect, it } from 'vitest';
import { readPostsFile } from '../../src/server/integrations/spreadsheets/read-posts-file.ts';
import { workbook } from '../support/workbook.ts';

const read = (file: string | Buffer, choices?) => readPostsFile(Buffer.from(file), choices);
const firstOf = async (file: string | Buffer) => (await read(file)).entries[0];
const askedOf = ({ columns }) =>
  columns.filter(({ isAsked }) => isAsked).map(({ name, field }) => `${name}: ${field}`);

describe('columns of unknown headings', () => {
  it.each([
    ['Text,Go live at,Link\nHoney,2027-03-01 11:23,', ['Go live at: date']],
    ['Go live at,Text\n2027-03-01 11:23,Honey', ['Go live at: date']],
    ['Plan for March\nSiku;Maneno\n2027-03-01 11:23;Honey', ['Siku: date', 'Maneno: text']],
    ['Date,Time,Platforms,Wording\n2027-01-05,09:30,Facebook,Honey', ['Wording: text']],
    ['Name\tPrice\nHoney\t15000', ['Name: text']],
    ['Honey,2027-03-01 11:23', ['Column A: text', 'Column B: date']],
    ['Text,Day,Hour\nHoney,5 March,9am', ['Day: date', 'Hour: time']],
    ['Text,Where,Post to IG\nHoney,FB/Pinterest,yes', ['Where: platforms', 'Post to IG: instagram']],
    [
      'Text,Creative,,Tags\nHoney,https://example.com/1,jars.png,#a #b',
      ['Creative: media', 'Column C: media', 'Tags: hashtags'],
    ],
    ['Text,Date,Created\nHoney,2027-03-01,2026-12-01', ['Created: ignore']],
    ['Text,Owner,Price,Video Thumbnail Url\nHoney,Amina,12.50,https://example.com/a.jpg', []],
  ])('asks about those that matter in %j', async (file, asked) => {
    const found = await read(file);
    expect(askedOf(found)).toEqual(asked);
    expect(found.entries.map(({ text }) => text.split('\n')[0])).toEqual(['Honey']);
  });

  it.each([
    [['2027-03-01', 'TBC', 'TBC'], 'date'],
    [['1/3', '15/3'], 'date'],
    [['Monday', 'Tue 9am', 'Jumatano'], 'date'],
    [['0.75', '0.5'], 'time'],
    [['FB', 'Newsletter', 'Blog'], 'platforms'],
    [['jars.png', 'to shoot', 'to shoot'], 'media'],
  ])('asks about a column of %j', async (cells, field) => {
    const file = ['Text,Plan', ...cells.map((cell) => `Honey,${cell}`)].join('\n');
    expect(askedOf(await read(file))).toEqual([`Plan: ${field}`]);
  });

  it('asks about a status, and holds back the rows that are not ready or are out already', async () => {
    const found = await read('Text,Status\nHoney,Approved\nWax,Draft\nJars,Posted\nComb,\nMead,Hmm');
    expect(askedOf(found)).toEqual(['Status: draft']);
    expect(found.entries.map(({ isDraft, problems }) => problems.length > 0 || String(isDraft))).toEqual([
      'false',
      'true',
      'true',
      'false',
      true,
    ]);
  });

  it('asks about neither weekdays beside dates, nor prices of which one could be a date', async () => {
    const file =
      'Day,Date,Text,Price\nMon,2027-03-01,Honey,46000\nTue,2027-03-02,Wax,900\nWed,2027-03-03,Jars,80';
    expect(askedOf(await read(file))).toEqual([]);
  });

  it('lists what it leaves out, with or without a heading', async () => {
    const { columns } = await read('Text,,Text,Empty\nHoney,for Amina,Jars,');
    expect(columns.filter(({ field }) => field === 'ignore').map(({ name }) => name)).toEqual([
      'Column B',
      'Text',
    ]);
  });

  it('lets a person overrule a heading, and say that there is none', async () => {
    const file = 'Text,Final\nFirst try,Honey';
    expect((await read(file, { columns: [['B', 'text']] })).entries).toMatchObject([{ text: 'Honey' }]);
    const { entries } = await read(file, { headerRow: 0, columns: [['B', 'text']] });
    expect(entries).toMatchObject([{ text: 'Final' }, { text: 'Honey' }]);
  });
});

describe('cells', () => {
  it.each([
    ['Twitter', ['x'], []],
    ['Pinterest', [], ['Pinterest']],
    ['Facebook/Instagram', ['facebook', 'instagram'], []],
    ['FB IG', ['facebook', 'instagram'], []],
    ['Facebook.', ['facebook'], []],
    ['X (Twitter) & Tik Tok and pinterest', ['x', 'tiktok'], ['pinterest']],
    ['Linked In Page/LI', ['linkedin'], []],
    ['Facebook Page na YT Shorts', ['facebook', 'youtube'], []],
    ['All', undefined, []],
    ['all platforms', undefined, []],
  ])('reads the platforms %s', async (cell, networks, elsewhere) => {
    expect(await firstOf(`Text,Profile\nHoney,${cell}`)).toMatchObject({ networks, elsewhere, problems: [] });
  });

  it('sends nothing where a row excludes a platform, or ticks only one of others', async () => {
    expect((await firstOf('Text,Platforms\nHoney,"All, except X"')).problems).toHaveLength(1);
    expect((await firstOf('Text,Facebook,Pinterest\nHoney,,TRUE')).networks).toEqual([]);
  });

  it('adds the hashtags that the text lacks', async () => {
    const { text } = await firstOf('Text,Hashtags\nNew #Honey,"#honey, raw honey #Nairobi"');
    expect(text).toBe('New #Honey\n\n#RawHoney #Nairobi');
  });

  it("shows a workbook's numbers as Excel does", async () => {
    const rows = [
      ['Text', 'Date', 'Time'],
      ['Honey', null, 0.395_833_333_333_333_3],
      ['Jars', 46_392, 'noonish'],
      [0.1 + 0.2],
    ];
    expect((await read(workbook({ Posts: rows }))).entries).toMatchObject([
      { problems: [expect.stringContaining('"09:30" is a time without a date')] },
      { written: '2027-01-05 noonish' },
      { text: '0.3' },
    ]);
  });

  it.each([
    ['Text\nNew jars ?? today', 1, 0],
    ['Text\nReally??', 0, 1],
    ['\uFEFFText\nReady ??', 0, 1],
    ['Text\nReady? Come', 0, 0],
  ])('flags a lost emoji in %j', async (file, problemCount, noteCount) => {
    const { problems, notes } = await firstOf(file);
    expect(problems).toHaveLength(problemCount);
    expect(notes).toHaveLength(noteCount);
  });
});
