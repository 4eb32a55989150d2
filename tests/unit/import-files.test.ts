import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { provenOrder, readDate, readTime, toIsoDate } from '../../src/domain/import/read-date.ts';
import { faultOfLink, isPublicAddress } from '../../src/server/integrations/links/public-address.ts';
import { readPostsFile } from '../../src/server/integrations/spreadsheets/read-posts-file.ts';
import { workbook } from '../support/workbook.ts';

const entriesOf = async (file: string | Buffer) => (await readPostsFile(Buffer.from(file))).entries;
const when = (date) => date && `${toIsoDate(date, 'day-first')} ${date.time}`;

describe('files as people save them', () => {
  const TEXT = 'Café honey, “raw”; KES 1,500';
  const csv = (delimiter = ',') => `Text${delimiter}Posting Time\n"${TEXT}"${delimiter}2027-01-05 09:30\n`;
  const table = (date) => [
    ['Text', null, 'Posting Time'],
    [TEXT, null, date],
  ];

  it.each<[string, string | Buffer]>([
    ['clean', csv()],
    ['semicolons', csv(';')],
    ['tabs, without quotes', csv('\t').replaceAll('"', '')],
    ["Excel's sep= line", `sep=|\r\n${csv('|')}`],
    ['old Mac line ends', csv().replaceAll('\n', '\r')],
    ['UTF-16 with a mark', iconv.encode(csv('\t'), 'utf-16le', { addBOM: true })],
    ['UTF-16 without one', iconv.encode(csv(), 'utf-16be')],
    ['Windows-1252', iconv.encode(csv(), 'windows-1252')],
    [
      'a title and empty rows',
      `Content,\nJanuary, February, March\n\n${csv(';').replace('\n', '\n;\n')}${';\n'.repeat(60_000)}`,
    ],
    ['other letter case and blanks', csv(', ').replace('Text, Posting Time', ' TEXT , posting_time')],
    ["a chatbot's code fence", `\`\`\`csv\n${csv()}\`\`\`\n`],
    ['no header', `My posts\n05/01/2027 09:30,"${TEXT}"`],
    ['a workbook', workbook({ Notes: [['Read me']], Posts: [['Plan'], [], ...table(46_392.395_833_333)] })],
    ["an old Mac's workbook", workbook({ Posts: table(44_930.395_833_333) }, { from1904: true })],
  ])('%s', async (_, file) => {
    const entries = await entriesOf(file);
    expect(entries.map(({ text, date, problems }) => [text, when(date), problems])).toEqual([
      [TEXT, '2027-01-05 09:30', []],
    ]);
  });

  it.each<[string, string | Buffer]>([
    ['The file is empty.', '\uFEFF\r\n'],
    ['no posts under it', 'Text,Date\n'],
    ['Row 3 opens a quotation mark', 'Text,Date\nFine,\n"Never closed,2027-01-05\nNext,'],
    ['of type PDF', '%PDF-1.7\n1 0 obj'],
    ['old .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['damaged or cut short', workbook({ Posts: table(1) }).subarray(0, 300)],
    ['more than 10,000 rows', `Text\n${'Honey\n'.repeat(10_001)}`],
  ])('says: %s', async (message, file) => {
    await expect(entriesOf(file)).rejects.toThrow(message);
  });

  it('flags a row whose unquoted comma spills past the header', async () => {
    const [{ problems }] = await entriesOf('Date,Text\n2027-01-05 09:30,Honey, raw');
    expect(problems).toEqual([expect.stringContaining('more cells than there are columns')]);
  });
});

describe("other tools' layouts", () => {
  it('Hootsuite', async () => {
    const [entry] = await entriesOf('31/01/2027 09:30,New jars,https://example.com/jars');
    expect(entry.text).toBe('New jars\nhttps://example.com/jars');
    expect(when(entry.date)).toBe('2027-01-31 09:30');
  });

  it("flags a Hootsuite row whose unquoted comma spills into the link's column", async () => {
    const entries = await entriesOf('31/01/2027 09:30,Honey, raw\n31/01/2027 10:30,Jars,example.co.ke/jars');
    expect(entries.map(({ problems }) => problems)).toEqual([[expect.stringContaining('is not a link')], []]);
  });

  it("reads Metricool's columns in any order", async () => {
    const header = 'Twitter/X Type,Twitter/X,Picture Url 10,Picture Url 2,Alt text picture 2,Text';
    const [entry] = await entriesOf(`${header}\nPOST,true,b.jpg,a.jpg,A jar,Honey`);
    expect(entry).toMatchObject({
      networks: ['x'],
      files: [{ source: 'a.jpg', altText: 'A jar' }, { source: 'b.jpg' }],
      problems: [],
    });
  });

  it('Publer', async () => {
    const file = await readPostsFile(
      Buffer.from(
        'Date - Intl. format or prompt,Text,Media URL(s) - Separated by comma,Label(s) - By comma,Alt text(s) - By ||,Comment(s) - By ||,Post subtype - I.e. story\n' +
          '2027/01/05 09:30,New jars,"https://example.com/w_1,h_2/a.jpg,https://example.com/b.jpg",Sale,A jar||A bee,First||Second,Story',
      ),
    );
    expect(file.columns.filter(({ field }) => field === 'ignore')).toMatchObject([{ name: 'Label(s)' }]);
    expect(file.entries).toMatchObject([
      {
        files: [
          { source: 'https://example.com/w_1,h_2/a.jpg', altText: 'A jar' },
          { source: 'https://example.com/b.jpg', altText: 'A bee' },
        ],
        options: { facebook: { firstComment: 'First', format: 'story' } },
        notes: ['Only the first of its comments is posted.'],
      },
    ]);
  });

  it('Metricool', async () => {
    const header =
      'Text,Date,Time,Draft,Facebook,Twitter/X,Instagram,Pinterest,Picture Url 1,Picture Url 2,Alt text picture 1,Alt text picture 2,Instagram Post Type,First Comment Text';
    const row = [
      'Jars & <b>\r\n🍯',
      46_392,
      0.395_833_333,
      true,
      false,
      true,
      true,
      true,
      null,
      'https://example.com/a.mp4',
      null,
      'A jar',
      'REEL',
      'Karibu',
    ];
    const [entry] = await entriesOf(workbook({ Posts: [header.split(','), row] }));
    expect(when(entry.date)).toBe('2027-01-05 09:30');
    expect(entry).toMatchObject({
      text: 'Jars & <b>\n🍯',
      isDraft: true,
      networks: ['instagram', 'x'],
      elsewhere: ['Pinterest'],
      files: [{ source: 'https://example.com/a.mp4', altText: 'A jar' }],
      options: { instagram: { format: 'reel', firstComment: 'Karibu' } },
    });
  });

  it("Metricool's LinkedIn columns", async () => {
    const entries = await entriesOf(
      [
        'Text,LinkedIn,Picture Url 1,LinkedIn Type,LinkedIn Show link preview',
        'See https://example.com/a.,TRUE,,POST,TRUE',
        'See https://example.com/b,TRUE,https://example.com/b.jpg,POST,TRUE',
        'See https://example.com/c,TRUE,,POLL,FALSE',
      ].join('\n'),
    );
    expect(entries).toMatchObject([
      { networks: ['linkedin'], notes: [], options: { linkedin: { link: 'https://example.com/a' } } },
      { options: { linkedin: { link: undefined } } },
      { notes: [expect.stringContaining('"poll"')], options: { linkedin: { link: undefined } } },
    ]);
  });
});

describe('dates', () => {
  it.each([
    '2027-01-05T21:30:00',
    '2027/1/5 9:30 PM',
    '5/1/27 21:30',
    '05.01.2027 21.30',
    '05-Jan-27 9:30pm',
    'Tuesday, 5th January 2027 at 9:30 p.m.',
    'Jan 5, 2027, 9:30\u202FPM',
    '5 Januari 2027 2130hrs',
    '46392,8958333',
  ])('reads %s', (written) => {
    expect(when(readDate(written))).toBe('2027-01-05 21:30');
  });

  it('reads times alone, and keeps a named offset', () => {
    const written = ['12am', '12:15 PM', '9.3', '0.5', '09:30 EAT', '9:30 GMT+1', '9', '25:00'];
    expect(written.map(readTime)).toEqual([
      '00:00',
      '12:15',
      '09:30',
      '12:00',
      '09:30+03:00',
      '09:30+01:00',
      undefined,
      undefined,
    ]);
  });

  it.each(['next Tuesday', '5 January', '2027-01-05 morning', '2027-01-05 09:30 PST'])(
    'does not guess at %s',
    (written) => {
      expect(readDate(written)).toBeUndefined();
    },
  );

  it('takes an order as proved only if no date proves the other', () => {
    const order = (...dates: string[]) => provenOrder(dates.map((date) => readDate(date)));
    expect(order('1/5/27', '1/31/27')).toBe('month-first');
    expect(order('1/5/27')).toBeUndefined();
    expect(order('31/1/27', '1/31/27')).toBeUndefined();
  });
});

// These functions only read text; nothing here opens a connection.
describe('private addresses', () => {
  it('knows the special ranges, also when wrapped in IPv6', () => {
    const special =
      '0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.31.0.1 192.168.0.1 198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fd00::1 fe80::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: honey';
    expect(special.split(' ').filter(isPublicAddress)).toEqual([]);
    expect(['41.90.0.1', '172.32.0.1', '2c0f:fe38::1'].every(isPublicAddress)).toBe(true);
  });

  it('sees through other spellings, and refuses other schemes and logins', () => {
    for (const host of ['2130706433', '0x7f.1', '127.1', '[::ffff:7f00:1]'])
      expect(faultOfLink(`http://${host}/a.jpg`, [])).toContain('private address');
    expect(faultOfLink('ftp://example.com/a.jpg', [])).toContain('https://');
    expect(faultOfLink('https://me:word@example.com/a.jpg', [])).toContain('login');
    expect(faultOfLink('https://example.com/a.jpg', [])).toBeUndefined();
  });
});
