import { describe, expect, it } from 'vitest';
import { findDays, sayDays } from '../../src/domain/facts/days.ts';
import { pricesIn, spellPrice } from '../../src/domain/facts/prices.ts';
import { hashtagsOf, parseKeywords } from '../../src/domain/text/hashtags.ts';
import { looksSwahili } from '../../src/domain/writing/swahili.ts';
import { tradeOf } from '../../src/server/features/writer/templates/trades.ts';
import { tidyWords } from '../../src/server/features/writer/tidy.ts';
import { read, TODAY } from '../support/templates.ts';

const inShort = ({ name, price, details }) => [name, price, ...details].join(' | ');

describe('an offer', () => {
  it.each([
    [
      'Pure Baringo honey, KES 850 for 500g, free delivery',
      'Pure Baringo honey | KES 850 for 500g | Free delivery',
    ],
    ['Write a funny post about my braids at Ksh. 1,500. Keep it short', 'Braids | KES 1,500'],
    [
      'Chapati 30 bob, order at https://example.co.ke/menu',
      'Chapati | KES 30 | Order at https://example.co.ke/menu',
    ],
    ['Andika tangazo kuhusu madera mapya, bei 800/=', 'Madera mapya | KES 800'],
    ['Seedlings @ 250 each. Minimum order 20', 'Seedlings | KES 250 each | Minimum order: 20'],
    ['Nike Air Max 270', 'Nike Air Max 270 | '],
    ['Toyota Vitz 2015, 650k negotiable', 'Toyota Vitz 2015 | KES 650,000 negotiable'],
    ['Handbags, was 2000, now 1500', 'Handbags | KES 1,500 (was KES 2,000)'],
    ['Shoes, KES 200 off, till 123400', 'Shoes |  | KES 200 off | M-Pesa till: 123400'],
    ['Weekend offer: 2 burgers for KES 999', '2 burgers | KES 999 | Weekend offer'],
    ['Buy 2 get 1 free on all pizzas', ' |  | Buy 2 get 1 free on all pizzas'],
    ['Hi, I run a bakery and I want posts about our cakes which start at 1800', 'Cakes | from KES 1,800'],
    [
      'selling kienyeji eggs 600 per tray delivery within ruiru',
      'Kienyeji eggs | KES 600 per tray | Delivery within Ruiru',
    ],
    [
      'BALES AVAILABLE @18K WE DELIVER CALL 0700000456',
      'Bales | KES 18,000 | We deliver | Call 0700 000 456',
    ],
    [
      'gas refill 6kg 1100 13kg 2500 free delivery',
      'Gas refill |  | 6kg: KES 1,100 | 13kg: KES 2,500 | Free delivery',
    ],
    ['water tank 1000 litres 9500', 'Water tank 1000 litres | KES 9,500'],
    ['18k gold chain 4500', '18k gold chain | KES 4,500'],
    ['Shoes 1200 no free delivery', 'Shoes | KES 1,200 | No free delivery'],
    ['Wigs 2500, call or whatsapp 0700000456', 'Wigs | KES 2,500 | Call or WhatsApp 0700 000 456'],
    ['Mayai ya kienyeji trei moja 550', 'Mayai ya kienyeji | KES 550 kwa trei moja'],
    ['pls help me market my salon, we do braids 1500', 'Braids | KES 1,500'],
    ['need a caption for my cyber, printing 10 bob per page', 'Printing | KES 10 per page'],
    ['Nataka post za biashara yangu ya kuuza mahindi, gunia 4500', 'Mahindi | KES 4,500 kwa gunia'],
    ['nisaidie kuuza dera 650', 'Dera | KES 650'],
    [
      'We do not sell fake shoes. Original sneakers at 4,500',
      'Original sneakers | KES 4,500 | We do not sell fake shoes.',
    ],
    ['Call 0722 415 908 to order pilau at 250', 'Pilau | KES 250 | Call 0722 415 908 to order'],
    [
      'iPhone 13 Pro 256GB 65,000 slightly used 0711-222-333',
      'iPhone 13 Pro 256GB | KES 65,000 | Slightly used | 0711 222 333',
    ],
    ['Ofa ya leo KES 750', ' |  | Ofa ya leo: KES 750'],
    ['roses 1500 a bunch add emojis and dont mention delivery', 'Roses | KES 1,500 a bunch'],
  ])('is read from "%s"', async (brief, expected) => {
    const topics = await read(brief);
    expect(topics.map(inShort)).toEqual([expected]);
    expect(topics[0]).toMatchObject({ kind: 'offer', words: brief });
  });

  it.each([
    [
      'new stock red heels 2500 sz 37-41, blk loafers 3200, brown leather handbag 3800',
      [
        'Red heels | KES 2,500 | New stock | Sizes 37-41',
        'Black loafers | KES 3,200 | New stock',
        'Brown leather handbag | KES 3,800 | New stock',
      ],
    ],
    [
      'mtumba jeans 300 tops 150 jackets 500',
      ['Mtumba jeans | KES 300', 'Tops | KES 150', 'Jackets | KES 500'],
    ],
    ['car wash 300/- and interior cleaning 700/-', ['Car wash | KES 300', 'Interior cleaning | KES 700']],
    [
      'prices per kg\npishori 190\nndengu 150\ncall 0700000456',
      [
        'Pishori | KES 190 per kg | Prices per kg | Call 0700 000 456',
        'Ndengu | KES 150 per kg | Prices per kg | Call 0700 000 456',
      ],
    ],
    ['dog grooming full wash 1500 trim 500', [' |  | Dog grooming full wash: KES 1,500 | Trim: KES 500']],
  ])('is one of several only if each name stands alone: "%s"', async (brief, expected) => {
    expect((await read(brief)).map(inShort)).toEqual(expected);
  });

  it('comes from each dish of a menu, up to the limit', async () => {
    const dishes = ['beef', 'goat', 'fish', 'chicken', 'pork', 'bean', 'egg'].flatMap((main) =>
      ['stew', 'curry', 'pilau', 'wrap', 'soup', 'pie', 'salad', 'burger', 'samosa'].map(
        (dish) => `${main} ${dish}`,
      ),
    );
    const menu = (count) =>
      dishes
        .slice(0, count)
        .map((dish, at) => `${dish} ${200 + at * 10}`)
        .join(', ');
    const topics = await read(menu(30));
    expect(topics.map(({ name, price }) => `${name.toLowerCase()} ${price.slice(4)}`).join(', ')).toBe(
      menu(30),
    );
    await expect(read(menu(61))).rejects.toMatchObject({
      code: 'unclear',
      message: expect.stringContaining('60'),
    });
  });
});

it.each([
  [
    'Thank our customers for a great 2026 and wish them a happy new year',
    'thanks',
    'Thank you to our customers for a great 2026 | We wish you a Happy New Year',
  ],
  ['we hit 10k followers just thank them for me', 'thanks', 'We hit 10k followers | Thank you all'],
  [
    'washukuru wateja kwa support waambie tunawapenda',
    'thanks',
    'Tunawashukuru wateja kwa support | Tunawapenda',
  ],
  [
    'Our dental clinic now accepts SHA. Book a checkup on 0733000333',
    'notice',
    'Our dental clinic now accepts SHA. | Book a checkup on 0733 000 333',
  ],
  ['Tell customers that we are closed on Monday', 'notice', 'We are closed on Monday'],
  [
    'We have moved to Mfano Plaza, 2nd floor, shop 14',
    'notice',
    'We have moved to Mfano Plaza, 2nd floor, shop 14',
  ],
  ['remind tenants to pay their rent by 5th', 'notice', 'Please pay your rent by 5th'],
  [
    'Sorry for the late deliveries yesterday, our rider had an accident',
    'apology',
    'Sorry for the late deliveries yesterday | Our rider had an accident',
  ],
  [
    'apologise to our clients for the outage its back now',
    'apology',
    "We apologise to our clients for the outage | It's back now",
  ],
  [
    'My name is Akinyi and I bake birthday cakes from Ksh 1,500. Call me on 0722 415 908',
    'introduction',
    'My name is Akinyi and I bake birthday cakes from KES 1,500. | Call me on 0722 415 908',
  ],
  [
    'cook wanted in machakos 3 yrs experience send cv to 0700000456',
    'hiring',
    'Cook wanted in Machakos | 3 years experience | Send CV to 0700 000 456',
  ],
  [
    'invite people to our grand opening on sat 9th jan',
    'event',
    'You are invited to our grand opening on Saturday 9th January',
  ],
  ['tip: dont store tomatoes in the fridge', 'advice', "Don't store tomatoes in the fridge"],
])('keeps the message of "%s" whole, without the order', async (brief, kind, message) => {
  const topics = await read(brief);
  expect(topics.map((topic) => [topic.kind, topic.name, topic.details.join(' | ')])).toEqual([
    [kind, '', message],
  ]);
});

it("reads a school's five facts as five topics, each with its own day", async () => {
  const topics = await read(
    'Mfano Academy\nSchool opens 5 January. Fees are due by 15 January. Open day is on 23 January. New uniform is in the shop. The bus now covers Ruaka.',
  );
  expect(topics.map(({ date }) => date)).toEqual(['2027-01-05', '2027-01-15', '2027-01-23', null, null]);
  expect(topics[1]?.details).toEqual(['Mfano Academy', 'Fees are due by 15 January.']);
});

it.each([
  ['shoes 1400 offer ends 9th jan', '2027-01-09'],
  ['tonite only mbuzi choma 1300', TODAY],
  ['bedsitter 7500 available from 1st feb', null],
  ['honey 850 free delivery this week only', null],
  ['Cake class on Saturday, 13 March, 10am at Mfano Hall', '2027-03-13'],
  ['we are moving to kondele starting 11 jan', null],
  ['need 2 bakers apply by 8 jan', '2027-01-08'],
  ['sorry we were closed yesterday', null],
])('finds the last day for "%s"', async (brief, date) => {
  expect((await read(brief)).map((topic) => topic.date)).toEqual([date]);
});

it.each([
  "I'm a fitness coach, I want motivational posts for busy mums, no selling",
  '3 tips for first time landlords',
  'what shd someone do when phone falls in water',
  'andika ushauri kwa wakulima jinsi ya kuhifadhi mahindi',
  'give me a week of content for my salon',
  'write about mental health for students',
])('leaves "%s" to a model', async (brief) => {
  await expect(read(brief)).rejects.toMatchObject({ status: 400, code: 'needs_model' });
});

it.each([
  '...',
  'Write a post about',
  'promote my business',
  'Write something nice. Use emojis',
  'Rewrite my last caption',
])('asks a question about "%s"', async (brief) => {
  await expect(read(brief)).rejects.toMatchObject({ code: 'unclear', message: expect.stringContaining('?') });
});

it.each([
  ['sat 16th jan, jan 9 or 14/1', ['2027-01-16', '2027-01-09', '2027-01-14']],
  ['1-3 Jan, tarehe 15 januari, by 22nd', ['2027-01-03', '2027-01-15', '2027-01-22']],
  ['kesho, this weekend, 28 dec', ['2027-01-01', '2027-01-03', '2026-12-28']],
  ['every saturday, mon-sat, 24/7, 3rd floor, 1/2 kg, 31 feb', []],
])('finds the days in "%s"', (text, dates) =>
  expect(findDays(text, TODAY).map(({ date }) => date)).toEqual(dates),
);

it.each([
  ['Closed tomorrow', '2027-01-01', 'Closed today'],
  ['We were down today', '2027-01-04', 'We were down on Thursday 31 December'],
  ['Tutafunga kesho', '2027-01-01', 'Tutafunga leo'],
  ['Order today', '2027-01-04', 'Order today'],
])('makes "%s" true on %s', (text, day, said) => expect(sayDays(text, TODAY, day)).toBe(said));

it.each([
  ['2.5k', 'KES 2,500'],
  ['ksh1400', 'KES 1,400'],
  ['10 bob each', 'KES 10 each'],
  ['frm 1200', 'from KES 1,200'],
  ['$20', '$20'],
  ['Ask us', 'Ask us'],
])('spells the price "%s"', (typed, spelt) => expect(spellPrice(typed)).toBe(spelt));

it('takes no size, year, till, phone or count for a price', () => {
  expect(
    pricesIn('size 40 model 2015 till 5839200 call 0700 000 450 first 50 customers 100 seater tent 4000'),
  ).toEqual(['4000']);
});

it('tidies words, but no link, handle or path', () => {
  expect(tidyWords('blk n wht frm nakuru pls see www.mfano.co.ke/blk @blk_shop C:\\sz')).toBe(
    'black and white from Nakuru please see www.mfano.co.ke/blk @blk_shop C:\\sz',
  );
});

it.each([
  ['Nauza uji power 50 bob', true],
  ['Tumefungua Kisumu', true],
  ['wasee bale imefunguliwa hoodies ni soo tano', true],
  ['Tuna sandwiches 300', false],
  ['we have sukuma, spinach, nyanya na vitunguu', false],
])('tells whether "%s" is Kiswahili', (text, verdict) => expect(looksSwahili(text)).toBe(verdict));

it.each([
  ['coffee table', 'sofa'],
  ['dog food', 'pet'],
  ['teeth cleaning', 'dental'],
  ['samaki wabichi kutoka ziwani', 'fish'],
  ['tea tree oil', undefined],
  ['phone case', undefined],
])('knows the trade of %s', (product, trade) => expect(tradeOf(product)?.words.split(' ')[0]).toBe(trade));

it('finds hashtags in the text, else the default ones that it mentions', () => {
  expect(hashtagsOf('Marketing for #Asali, #asali and #2027')).toEqual(['#Asali']);
  expect(hashtagsOf('Social media marketing, said plainly')).toEqual(['#socialmedia', '#marketing']);
  expect(parseKeywords('honey, raw honey #Nairobi')).toEqual(['#honey', '#RawHoney', '#Nairobi']);
});
