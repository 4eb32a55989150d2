import { expect, it } from 'vitest';
import { statementsIn } from '../../src/server/features/writer/reading/statements.ts';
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
  ['Tecno Pova 20 used 13,500', 'Tecno Pova 20 used | KES 13,500'],
  ['juice 100 small 150 large', 'Juice |  | Small: KES 100 | Large: KES 150'],
  ['sofa cleaning 500 carpets from 800', ' |  | Sofa cleaning: KES 500 | Carpets: from KES 800'],
  [
    'service ya pikipiki ni mia saba pamoja na oil hadi tarehe 15 januari',
    'Service ya pikipiki | mia saba pamoja na oil | Hadi tarehe 15 Januari',
  ],
])('gives each price of "%s" its own thing and no more', async (brief, expected) => {
  expect((await read(brief)).map(inShort)).toEqual([expected]);
});

it('keeps a price with the name on its line', async () => {
  const topics = await read('Manicure KES 800\nWash and blow dry KES 600\nCut and dye KES 900');
  expect(topics.map(inShort)).toEqual([
    'Manicure | KES 800',
    'Wash and blow dry | KES 600',
    'Cut and dye | KES 900',
  ]);
});

it('takes no phone number into a place', async () => {
  expect((await read('hoodies 500 tuko toi ama nicheki 0700000456'))[0]?.place).toBe('Toi');
});

it.each([
  ['sat 16th jan 8-2', 'Saturday 16th January 8am-2pm'],
  ['open to ages 8-12, sizes 9-10, 8-9 jan', 'open to ages 8-12, sizes 9-10, 8-9 January'],
])('knows the hours in "%s"', (typed, tidied) => expect(tidyWords(typed)).toBe(tidied));

it.each([
  ['we have moved opp mfano, ask for zuri', /Mfano.*Zuri/],
  ['eye tests at mfano optical on saturday', /Mfano Optical/],
  ['we are near the stage, repairs are behind schedule', /the stage.*behind schedule/],
])('gives capitals to the names in "%s", and to nothing else', async (brief, names) => {
  expect((await read(brief)).map(inShort).join()).toMatch(names);
});

it.each([
  ['swimming lessons for beginers 900', 'beginners'],
  ['evrything must go by friday', 'Everything'],
  ['bathroom matting 900 per metre', 'matting'],
  ['jeggings 800', 'Jeggings'],
  ['madera mapya 800', 'Madera'],
])('mends only the plain typos of "%s"', async (brief, word) => {
  expect((await read(brief)).map(inShort).join()).toContain(word);
});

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

it.each(['X Trail', 'TT and A4'])('keeps "this one is for %s", which names no network', async (cars) => {
  expect(await statementsIn(`Brake pads 3500. This one is for ${cars}`)).toContain(`This one is for ${cars}`);
});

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

it('publishes an offer that was typed with care as it is, and still knows its product', async () => {
  const sentences = ['Eye tests cost KES 500, or are free if you buy glasses.', 'We are open daily.'];
  expect(await read(sentences.join(' '))).toMatchObject([
    { name: 'Eye tests', price: 'KES 500', details: sentences },
  ]);
});

it.each([
  ['Cakes cost KES 1,500. Mention this post to get 10% off.', 'Mention this post to get 10% off'],
  ['cakes 1500 mention this post for a free cupcake', 'this post for a free cupcake'],
  ['shoes 2500 say that the offer ends friday', 'ends Friday'],
  ['photo shoot 3000 make it a family shoot for 4500', 'family shoot'],
  ['laptops 25000 dont forget to say no refunds after 7 days', 'No refunds after 7 days'],
  ['remind parents with kids going to mombasa to pay 3000 by friday', 'going to Mombasa'],
])('loses no fact of "%s" with an order', async (brief, fact) => {
  expect((await read(brief)).map(inShort).join()).toContain(fact);
});

it('keeps every word of a brief that is read in several stretches, in its order', async () => {
  const rooms = Array.from(
    { length: 14 },
    (_, at) => `room ${at + 1} will be painted this week and must be left open`,
  );
  const said = (await read(rooms.join(' '))).flatMap(({ details }) => details).join(' ');
  expect(said.toLowerCase().match(/\w+/g)).toEqual(rooms.join(' ').split(' '));
});

it.each([
  [
    'kienyeji chicks.day old 110.one month 280.see www.example.com/a.b',
    /Day old: KES 110.*One month: KES 280.*www\.example\.com\/a\.b/,
  ],
  ['3 months for 7500 (normally 3k a month)', /\(normally KES 3,000 a month\)/],
  ['we hit 10k! thank u post for my followers', /Thank you to my followers/],
  [
    'Client: Mfano Fibre. 20Mbps KES 2,299. CTA WhatsApp 0700000456. For LinkedIn',
    /^(?!.*(?:Client|CTA|LinkedIn)).*Mfano Fibre.*0700/,
  ],
  [
    'I am a vet in Nanyuki. This is my first post so just introduce me to the farmers',
    /^(?!.*introduce).*vet/,
  ],
  ['thank all who gave. special mention Mfano Riders', /Special mention/],
  ['refill goes up to 170 on 1st feb. tell customers nicely. Mfano Water', /^(?!.*icely).*Mfano Water/],
  ['end of year appreciation to our 34 couples', /Thank you to our 34 couples/],
  ['chairs 15 each,,nyeri and around', /KES 15 each \| Nyeri and around/],
  ['i am a welder in kapsabet. want pple to know me n my story', /^(?!.*story).*welder/],
])('reads "%s" as its writer meant it', async (brief, meant) => {
  expect((await read(brief)).map(inShort).join()).toMatch(meant);
});

it.each([
  ['mbuzi 850 per kg today n tomorrow, we roast for u', '2027-01-01'],
  ['Biriani ya kuku kesho Ijumaa sahani 450 ya nyama 400', '2027-01-01'],
  ['gas refill 1150 we are open tomorrow', null],
])('knows the last day of "%s"', async (brief, date) => {
  expect((await read(brief))[0]?.date).toBe(date);
});

it('never parts a deposit from its balance', async () => {
  expect(await read('plots 295k cash or deposit 50k bal 12 months total 340k.ready titles')).toHaveLength(1);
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
