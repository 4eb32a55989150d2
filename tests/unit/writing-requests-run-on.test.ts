import { expect, it } from 'vitest';
import { tidyWords } from '../../src/server/features/writer/tidy.ts';
import { read } from '../support/templates.ts';

const inShort = ({ name, price, details }) => [name, price, ...details].join(' | ');

it.each([
  ['sorry for the noise the event went on late', 'Sorry for the noise | The event went on late'],
  ['we hope the new shop is easy to find', 'We hope the new shop is easy to find'],
  ['our gate is under repair use the back entrance', 'Our gate is under repair | Use the back entrance'],
  ['sorry to anyone who got a wrong order on tuesday', 'Sorry to anyone who got a wrong order on Tuesday'],
  ['we have moved to kahawa west same number', 'We have moved to Kahawa West, same number'],
  ['no more credit frm january, say it politely', 'No more credit from January'],
  ['beware of conmen we only use 0700000456 warn people', 'Beware of conmen | We only use 0700 000 456'],
])('ends the statements of "%s" where their verbs show', async (brief, message) => {
  expect((await read(brief)).map(({ details }) => details.join(' | '))).toEqual([message]);
});

it.each([
  ['tecno pova 20 used 13,500', 'Tecno Pova 20 used | KES 13,500'],
  ['juice 100 small 150 large', 'Juice |  | Small: KES 100 | Large: KES 150'],
  ['sofa cleaning 500 carpets from 800', ' |  | Sofa cleaning: KES 500 | Carpets: from KES 800'],
  [
    'service ya pikipiki ni mia saba pamoja na oil hadi tarehe 15 januari',
    'Service ya pikipiki | mia saba pamoja na oil | Hadi tarehe 15 Januari',
  ],
])('gives each price of "%s" its own thing and no more', async (brief, expected) => {
  expect((await read(brief)).map(inShort)).toEqual([expected]);
});

it('takes no phone number into a place', async () => {
  expect((await read('hoodies 500 tuko toi ama nicheki 0700000456'))[0]?.place).toBe('Toi');
});

it.each([
  ['sat 16th jan 8-2 at mfano optical', 'Saturday 16th January 8am-2pm at Mfano Optical'],
  ['open to ages 8-12, sizes 9-10, 8-9 jan', 'open to ages 8-12, sizes 9-10, 8-9 January'],
  ['opp mfano, ask for zuri', 'opposite Mfano, ask for Zuri'],
  ['near the stage, behind schedule', 'near the stage, behind schedule'],
])('knows the hours and names in "%s"', (typed, tidied) => expect(tidyWords(typed)).toBe(tidied));

it.each([
  'make it romantic',
  'dont put too many emojis',
  'not too salesy',
  'dont make it sound cheap',
  'it should not sound cheap',
  'dont make it funny',
  '(dont say the supplier name)',
  'i dont want it to sound desperate',
  'without sounding rude',
  'usiweke bei ya jumla',
])('leaves out the remark "%s"', async (remark) => {
  expect((await read(`eggs 420 a tray call 0700000456 ${remark}`)).map(inShort)).toEqual([
    'Eggs | KES 420 a tray | Call 0700 000 456',
  ]);
});

it.each(['we make it fresh', "we don't promise miracles", 'we make people laugh'])(
  'keeps "%s", which the shop says of itself',
  async (said) => {
    expect((await read(`juice 100 ${said}`))[0]?.details).toEqual([`W${said.slice(1)}`]);
  },
);

it('never parts a phone number, a date or a link, or joins lines that were typed apart', async () => {
  const [topic] = await read(
    'we are closed\nwe reopen sat 9th jan call 0700 000 456 see www.example.com/open-days for more',
  );
  expect(topic.details[0]).toBe('We are closed');
  for (const whole of ['Saturday 9th January', '0700 000 456', 'www.example.com/open-days'])
    expect(topic.details).toContainEqual(expect.stringContaining(whole));
});

it.each(['power goes off at 10', 'tumefikisha subs 5k', 'our bishop turns 70 on the 9th'])(
  'finds no price in "%s"',
  async (brief) => {
    expect((await read(brief)).map(({ price, details }) => [price, ...details].join())).toEqual([
      expect.not.stringContaining('KES'),
    ]);
  },
);

it.each([
  ['old till no longer works', 'old till no longer works'],
  ['this phone no one answers', 'this phone no one answers'],
  ['till no. 123456', 'till number 123456'],
  ['use your adm no as the account', 'use your admission number as the account'],
])('takes "no" for "number" in "%s" only where it can be nothing else', (typed, tidied) =>
  expect(tidyWords(typed)).toBe(tidied),
);

it.each([
  'grafted hass seedlings ready @150 also macadamia 350 n tree tomato 50',
  'kienyeji chicks available @120 also ducklings 250',
])('takes no linking word or state in "%s" for a product', async (brief) => {
  const topics = await read(brief);
  expect(topics.map(inShort).join('\n')).not.toMatch(/(?:^|\| )(?:ready|available|also)\b/im);
  expect(topics.map(inShort).join('\n')).toMatch(/Macadamia|Ducklings/);
});

it('keeps a gift with its count', async () => {
  const [{ details }] = await read('5x6 mattress 10,999 4x6 now 8499 2 free pillows with the 5x6');
  expect(details).toContain('2 free pillows with the 5x6');
});

it('publishes no request to be introduced', async () => {
  const [{ details }] = await read(
    'I am a bookkeeper in Isiolo. Please introduce me, without a sales pitch.',
  );
  expect(details).toEqual(['I am a bookkeeper in Isiolo.']);
});

it('knows a question to the writer in shorthand', () =>
  expect(read('wat shud drivers check before a long trip')).rejects.toMatchObject({ code: 'needs_model' }));
