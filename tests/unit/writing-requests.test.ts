import { expect, it } from 'vitest';
import { hashtagsOf, parseKeywords } from '../../src/domain/hashtags.ts';
import { readFacts } from '../../src/domain/writing/facts.ts';
import { looksSwahili } from '../../src/domain/writing/swahili.ts';
import { tradeOf } from '../../src/domain/writing/trades.ts';

it.each([
  [
    'Pure Baringo honey, KES 850 for 500g, free delivery',
    'Pure Baringo honey',
    'KES 850 for 500g',
    ['free delivery'],
  ],
  ['Write a funny post about my braids at Ksh. 1,500. Keep it short', 'our braids', 'Ksh. 1,500', []],
  [
    'Chapati 30 bob, order at https://example.co.ke/menu',
    'Chapati',
    '30 bob',
    ['order at https://example.co.ke/menu'],
  ],
  ['Andika tangazo kuhusu madera mapya, bei 800/=', 'madera mapya', '800/=', []],
  ['Seedlings @ 250 each. Minimum order 20', 'Seedlings', '250 each', ['Minimum order 20']],
  ['Dresses 1500', 'Dresses', '1500', []],
  ['Nike Air Max 270', 'Nike Air Max 270', undefined, []],
  ['Toyota Vitz 2015, 650k negotiable', 'Toyota Vitz 2015', '650k negotiable', []],
  ['Handbags, was 2000, now 1500', 'Handbags', '1500 (was 2000)', []],
  ['Shoes, KES 200 off, till 123400', 'Shoes', undefined, ['KES 200 off', 'till 123400']],
  ['car wash 300/- and interior cleaning 700/-', 'car wash', '300/-', ['interior cleaning 700/-']],
  ['Weekend offer: 2 burgers for KES 999', '2 burgers', 'KES 999', ['Weekend offer']],
  ['Buy 2 get 1 free on all pizzas', 'pizzas', undefined, ['Buy 2 get 1 free on all pizzas']],
  ['Hi, I run a bakery and I want posts about our cakes which start at 1800', 'our cakes', 'from 1800', []],
  ['I own a salon. Write posts about wigs', 'wigs', undefined, []],
  [
    'Our honey is raw. 500g costs KES 850.',
    'Our honey',
    undefined,
    ['Our honey is raw', '500g costs KES 850'],
  ],
  [
    'Cake class on Saturday, 13 March, 10am at Mfano Hall',
    'Cake class',
    undefined,
    ['on Saturday, 13 March, 10am at Mfano Hall'],
  ],
])('finds the product and the price in "%s"', (instruction, subject, price, details) => {
  expect(readFacts(instruction)).toEqual({ subject, subjectIsThing: true, price, details });
});

it.each([
  [
    'selling kienyeji eggs 600 per tray delivery within ruiru',
    'kienyeji eggs | 600 per tray | delivery within ruiru',
  ],
  ['BALES AVAILABLE @18K WE DELIVER CALL 0700000456', 'BALES | 18K | WE DELIVER | CALL 0700000456'],
  ['niko na viatu size 37-42 bei ni 1200 tu tuko gikomba', 'viatu | 1200 tu | size 37-42 | tuko gikomba'],
  ['gas refill 6kg 1100 13kg 2500 free delivery', 'gas refill 6kg | 1100 | 13kg 2500 | free delivery'],
  ['mtumba jeans 300 tops 150 jackets 500', 'mtumba jeans | 300 | tops 150 jackets 500'],
  ['water tank 1000 litres 9500', 'water tank 1000 litres | 9500'],
  ['18k gold chain 4500', '18k gold chain | 4500'],
  ['plots for sale kamulu 450k ready title deed', 'plots | 450k | for sale kamulu | ready title deed'],
  ['Cake KES 1500 half kg', 'Cake | KES 1500 half kg'],
  ['Shoes 1200 no free delivery', 'Shoes | 1200 | no free delivery'],
  ['Wigs 2500, call or whatsapp 0700000456', 'Wigs | 2500 | call or whatsapp 0700000456'],
  ['Mayai ya kienyeji trei moja 550', 'Mayai ya kienyeji | 550 kwa trei moja'],
  ['new stock alert!!! handbags 🔥🔥 only 999/= dm to order', 'handbags | only 999/= | dm to order'],
  ['Wasee form ni gani! Smocha 70 bob', 'Smocha | 70 bob'],
  ['We close at noon! Bread 50 bob', 'Bread | 50 bob | We close at noon!'],
  ['pls help me market my salon, we do braids 1500', 'braids | 1500'],
  ['need a caption for my cyber, printing 10 bob per page', 'printing | 10 bob per page'],
  ['Post for my butchery: nyama 600 per kg matumbo 300', 'nyama | 600 per kg | matumbo 300'],
  ['Nataka post za biashara yangu ya kuuza mahindi, gunia 4500', 'mahindi | 4500 kwa gunia'],
  ['do a post about my mandazi 10 bob each', 'our mandazi | 10 bob each'],
  ['Tunashona sare 850 set moja tuko Eldoret', 'sare | 850 set moja | tuko Eldoret'],
  ['hoodies zimefika 600 each', 'hoodies | 600 each | zimefika'],
  ['Driving school fee 12500 intake ongoing', 'Driving school fee | 12500 | intake ongoing'],
  ['nisaidie kuuza dera 650', 'dera | 650'],
])('reads "%s", typed in a hurry', (instruction, parts) => {
  const [subject, price, ...details] = parts.split(' | ');
  expect(readFacts(instruction)).toEqual({ subject, subjectIsThing: true, price, details });
});

it.each([
  ['Nauza uji power 50 bob', true],
  ['Tumefungua Kisumu', true],
  ['Tuna sandwiches 300', false],
  ['we have sukuma, spinach, nyanya na vitunguu', false],
])('tells whether "%s" is Kiswahili', (text, verdict) => expect(looksSwahili(text)).toBe(verdict));

it.each([
  ['We just hit 10k thank you all', 'We just hit 10k thank you all'],
  ['Tell customers that we are closed on Monday', 'we are closed on Monday'],
  ['We have moved to Mfano Plaza, 2nd floor, shop 14', 'We have moved to Mfano Plaza, 2nd floor, shop 14'],
  ['Our shop is closed today', 'Our shop is closed today'],
])('keeps the news in "%s" whole', (instruction, subject) => {
  expect(readFacts(instruction)).toMatchObject({ subject, subjectIsThing: false });
});

it.each(['', '...', 'Write a post about', 'promote my business', 'Write something nice. Use emojis'])(
  'finds no topic in "%s"',
  (instruction) => expect(readFacts(instruction)).toBeUndefined(),
);

it.each([
  ['coffee table', '🛋️'],
  ['dog food', '🐾'],
  ['teeth cleaning', '🦷'],
  ['samaki wabichi kutoka ziwani', '🍲'],
  ['tea tree oil', undefined],
])('knows the trade of %s', (product, emoji) => expect(tradeOf(product, '')?.emoji).toBe(emoji));

it('finds hashtags in the text, else the default ones that it mentions', () => {
  expect(hashtagsOf('Marketing for #Asali, #asali and #2027')).toEqual(['#Asali']);
  expect(hashtagsOf('Social media marketing, said plainly')).toEqual(['#socialmedia', '#marketing']);
  expect(parseKeywords('honey, raw honey #Nairobi')).toEqual(['#honey', '#RawHoney', '#Nairobi']);
});
