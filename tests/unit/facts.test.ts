import { describe, expect, it } from 'vitest';
import { BLANK_BRAND } from '../../src/domain/brand/brand.ts';
import { carryEdit } from '../../src/domain/facts/carry-edit.ts';
import { recordFacts } from '../../src/domain/facts/record.ts';
import { reword } from '../../src/domain/facts/reword.ts';
import { shiftDays } from '../../src/domain/facts/shift-days.ts';
import { untruthsOf } from '../../src/domain/facts/untruths.ts';

/** A Monday. */
const TODAY = '2027-01-04';
const product = (name: string, price: string) => ({ id: name, name, price, soldOut: false });
const [HEELS, LOAFERS] = [product('Red heels', 'KES 2,500'), product('Black loafers', '2500')];
const contacts = { ...BLANK_BRAND, whatsapp: '0712 345 678', till: '123456', place: 'Nairobi' };

/** What becomes of a text: its new words, `same`, or `held` with the words that mending would give. */
function after(text: string, { heels = {}, brand = {}, day = TODAY, about = [HEELS], was = HEELS } = {}) {
  const products = about.map((one) => (one === HEELS ? was : one));
  const stated = recordFacts(
    [text],
    { products },
    { products: [was, LOAFERS], contacts },
    { day: TODAY, today: TODAY },
  );
  const facts = { products: [{ ...was, ...heels }, LOAFERS], contacts: { ...contacts, ...brand } };
  if (untruthsOf(stated, facts, day).length === 0) return 'same';
  const mended = reword([text], stated, facts, { day, today: TODAY });
  if (!mended) return 'held';
  const [now] = mended.passages;
  return mended.isSafe ? (now === text ? 'same' : now) : `held: ${now}`;
}

describe('a new price', () => {
  it.each([
    ['Red heels: KES 2,500. Sizes 37-41', 'Red heels: KES 2,200. Sizes 37-41'],
    ['red heels 2500/= only', 'red heels 2200/= only'],
    ['RED HEELS @2.5k', 'RED HEELS @2.2k'],
    ['Ksh 2,500 for our red heels', 'Ksh 2,200 for our red heels'],
    ['Red heels are back!\n\nOnly KES 2,500.', 'Red heels are back!\n\nOnly KES 2,200.'],
    ['Treat your feet for just 2,500 bob', 'Treat your feet for just 2,200 bob'],
    ['Heels bei ni 2500', 'Heels bei ni 2200'],
    ['Red heels KES 2,500. Get yours for KES 2,500!', 'Red heels KES 2,200. Get yours for KES 2,200!'],
    ['Red heels KES 2,500 (was KES 3,000)', 'Red heels KES 2,200 (was KES 3,000)'],
    ['Red heels 2,500, black loafers 2,500', 'Red heels 2,200, black loafers 2,500'],
    ['Black loafers KES 2,500\nRed heels KES 2,500', 'Black loafers KES 2,500\nRed heels KES 2,200'],
    [
      'KES 2,500 for black loafers, KES 2,500 for red heels',
      'KES 2,500 for black loafers, KES 2,200 for red heels',
    ],
    ['Red heels KES 2,500. Sandals KES 2,500', 'Red heels KES 2,200. Sandals KES 2,500'],
    [
      'Red heels KES 2,500. Delivery to Mombasa KES 2,500',
      'Red heels KES 2,200. Delivery to Mombasa KES 2,500',
    ],
    [
      'Red heels KES 2,500. Free bag on orders over KES 2,500',
      'Red heels KES 2,200. Free bag on orders over KES 2,500',
    ],
    [
      'Red heels KES 2,500 with 2500 ml of polish. 2,500 customers agree. Call 0722 002 500',
      'Red heels KES 2,200 with 2500 ml of polish. 2,500 customers agree. Call 0722 002 500',
    ],
    ['Red heels are here. Ask for the price.', 'same'],
    ['Red heels are here. Black loafers KES 2,500', 'same'],
    ['Red heels now KES 2,200', 'same'],
    ['Red heels KES 2,500. Save KES 500!', 'held: Red heels KES 2,200. Save KES 500!'],
    ['Red heels KES 2,500, or two for KES 4,800', 'held: Red heels KES 2,200, or two for KES 4,800'],
    ['20% off: red heels KES 2,500', 'held: 20% off: red heels KES 2,200'],
    ['Red heels KES 2,300, was KES 2,500', 'held: Red heels KES 2,300, was KES 2,200'],
    ['Red heels and black loafers, KES 2,500 each', 'held'],
    ['Red heels and sandals KES 2,500 each', 'held'],
    ['Red heels KES 2,500. A night out for KES 2,500', 'held'],
    ['Red heels KES 1,999 for members', 'held'],
    ['Red heels elfu mbili na mia tano', 'held'],
    ['Red heels...2500 only', 'Red heels...2200 only'],
    ['Red heels 2,500. You save 200', 'held: Red heels 2,200. You save 200'],
    ['Red heels 2,500\n20% off!', 'held: Red heels 2,200\n20% off!'],
    ['Red heels 2500/=, deposit 1000, balance 1500', 'held: Red heels 2200/=, deposit 1000, balance 1500'],
    ['Red heels 2,500 + delivery 200 = 2,700', 'held: Red heels 2,200 + delivery 200 = 2,700'],
  ])('%j', (text, expected) => expect(after(text, { heels: { price: '2200' } })).toBe(expected));

  it.each([
    ['KES 850 for 500g', 'KES 900 for 500g', 'Red heels, 500g: KES 850', 'Red heels, 500g: KES 900'],
    ['KES 850 for 500g', 'KES 1,600 for 1kg', 'Red heels KES 850 for 500g', 'Red heels KES 1,600 for 1kg'],
    ['KES 850 for 500g', 'KES 1,600 for 1kg', 'Red heels, 500g: KES 850', 'held'],
    ['12', '15', 'Red heels 12 each', 'Red heels 15 each'],
    ['KES 850', '', 'Red heels: KES 850\nCome and see', 'held: Red heels\nCome and see'],
    ['USD 20', 'USD 25', 'Red heels USD 20', 'held: Red heels USD 25'],
  ])('from %j to %j in %j', (from, price, text, expected) =>
    expect(after(text, { was: { ...HEELS, price: from }, heels: { price } })).toBe(expected),
  );
});

it.each([
  [{ whatsapp: '0733 111 222' }, 'Call 0712345678, not 0712 345 679', 'Call 0733 111 222, not 0712 345 679'],
  [{ whatsapp: '0733 111 222' }, 'https://wa.me/254712345678', 'https://wa.me/254733111222'],
  [{ whatsapp: '+254712345678' }, 'Call 0712 345 678', 'same'],
  [{ whatsapp: '' }, 'Come in.\nWhatsApp: 0712 345 678', 'held: Come in.'],
  [
    { till: '654321' },
    'Till 123 456. Call 0700123456. KES 123456',
    'Till 654321. Call 0700123456. KES 123456',
  ],
  [
    { place: 'Thika' },
    'Free delivery in Nairobi.\nFind us: Nairobi',
    'Free delivery in Nairobi.\nFind us: Thika',
  ],
  [{ place: 'Thika' }, 'Nairobi is cold', 'same'],
  [{ whatsapp: '0733 111 222' }, '(+254) 712 345678', '+254733111222'],
  [{ whatsapp: '0733 111 222' }, '+254 (0)712 345 678', '+254733111222'],
  [{ whatsapp: '0733 111 222' }, 'Call:0712.345.678.', 'Call:0733 111 222.'],
  [{ till: '654321' }, 'Till 123456 0712345678', 'Till 654321 0712345678'],
  [{ till: '654321' }, 'Lipa na Till123456', 'Lipa na Till654321'],
])('follows %j in %j', (brand, text, expected) => expect(after(text, { brand, about: [] })).toBe(expected));

it.each([
  [
    'New\n\n• Red heels: KES 2,500. Sizes 37-41\n• Black loafers: KES 2,500\n\n#RedHeels #Shoes',
    'New\n\n• Black loafers: KES 2,500\n\n#Shoes',
  ],
  ['Red heels · Black loafers', 'Black loafers'],
  ['Black loafers\nRed heels\nCall us', 'Black loafers\nCall us'],
  ['Red heels\nSizes 37 to 41\n\nBlack loafers\nPure leather', 'held'],
  ['Black loafers 2500. Red heels 2500. They have a gold strap.', 'held'],
  ['1. Red heels\n2. Black loafers', 'held'],
  ['Red heels 2500\nBlack loafers 2500\n\nTotal 5000', 'held'],
  ['Red heels go well with black loafers', 'held'],
  ['Two new pairs:\nRed heels\nBlack loafers', 'held'],
  ['Red heels\nKES 2,500\nBlack loafers\nKES 2,500', 'held'],
])('leaves a sold-out product out of %j', (text, expected) =>
  expect(after(text, { heels: { soldOut: true }, about: [HEELS, LOAFERS] })).toBe(expected),
);

it('follows a new name, in its hashtag too', () =>
  expect(after('Our red heels. #RedHeels', { heels: { name: 'Ruby heels' } })).toBe(
    'Our ruby heels. #RubyHeels',
  ));

it.each([
  ['20% off, today only', '01-13', 'held'],
  ['Ofa ya leo tu', '01-05', 'held'],
  ['We are closed tomorrow', '01-05', 'held: We are closed today'],
  ['Tunafungua kesho', '01-05', 'held: Tunafungua leo'],
  ['Thanks for coming yesterday', '01-07', 'held: Thanks for coming on Sunday 3 January'],
  ['Live band this weekend', '01-08', 'same'],
  ['Live band this weekend', '01-11', 'held'],
  ['Live band on Friday', '01-08', 'same'],
  ['Live band on Friday', '01-09', 'held'],
  ['Happy Monday!', '01-05', 'held'],
  ['Free chai this evening', '01-04', 'same'],
  ['Free chai this evening', '01-05', 'held'],
  ['Offer ends at midnight', '01-05', 'held'],
  ['Only 3 days to go!', '01-05', 'held'],
  ['How are you this morning?', '01-05', 'same'],
  ['Open Monday to Saturday. Closed on Sunday.', '03-20', 'same'],
  ['Mon-Fri 8am-5pm\nSat 9am-1pm\nSunday closed', '03-20', 'same'],
  ['Open Monday through Friday', '03-20', 'same'],
  ['Sunday: Closed', '03-20', 'same'],
  ['Tuko kila siku isipokuwa Jumapili', '03-20', 'same'],
  ['Every other Saturday, and every Tuesday or Friday', '03-20', 'same'],
  ['Market every last Saturday of the month', '03-20', 'same'],
  ['Wear your Sunday best', '03-20', 'same'],
  ['Order today, get it tomorrow', '03-20', 'same'],
  ['Open Mon-Sat. We will be closed on Friday', '01-09', 'held'],
  ['Open Mon-Sat. Live band on Friday at 8pm', '01-09', 'held'],
  ['A gift for each customer on Friday', '01-09', 'held'],
  ['Sale runs 4 January to 10 January', '01-10', 'same'],
  ['Sale runs 4 January to 10 January', '01-11', 'held'],
  ['Offer valid until 30 December', '01-04', 'held'],
  ['Offer valid 1-3 Jan', '01-04', 'held'],
  ['Our January offer is here', '01-31', 'same'],
  ['Our January offer is here', '02-01', 'held'],
  ['December specials', '01-04', 'held'],
  ['Ofa ya Januari', '02-10', 'held'],
  ['Free delivery all January', '02-01', 'held'],
  ['Our March sale is coming', '02-10', 'same'],
  ['Free delivery until end month', '01-31', 'same'],
  ['Free delivery until end month', '02-01', 'held'],
  ['Punguzo hadi mwisho wa mwezi', '02-01', 'held'],
  ['End month offer', '01-05', 'same'],
  ['End month offer', '01-12', 'held'],
  ['Pay by end month, every month. We may offer a discount', '09-20', 'same'],
  ['Thank you for making our December sale a success', '01-20', 'same'],
  ['Thank you for coming on 30 December', '01-20', 'same'],
  ['Serving you since 2 January', '01-20', 'same'],
  ['New prices from 6 January', '01-20', 'same'],
  ['Term opens 5 Jan.\nHalf term 20 Feb.', '01-20', 'same'],
  ['Order today! What are you cooking today?', '01-20', 'same'],
  ['Open Mon-Sat, and Sunday 10am to 4pm. Every Friday. Part 1/3', '03-20', 'same'],
])('%j, moved to %s', (text, day, expected) =>
  expect(after(text, { day: `2027-${day}`, about: [] })).toBe(expected),
);

it.each([
  [
    'Red heels: KES 1,900 (was KES 2,500)\nSale ends 10 January\nCome in',
    'held: Red heels: KES 2,500\nCome in',
  ],
  ['Today only! Red heels at 1,900 bob.', 'held: Red heels at KES 2,500.'],
  ['Red heels at KES 1,900, was 2,500 until 10 Jan', 'held: Red heels at KES 2,500'],
  ['20% off red heels until 10 Jan', 'held'],
])('gives the usual price once %j is over', (text, expected) =>
  expect(after(text, { day: '2027-01-12' })).toBe(expected),
);

it.each([
  ['Sale runs 4 January to 10 January', 'Sale runs 7 January to 13 January'],
  ['Valid 4-10 Jan. Closed 1 May', 'Valid 7-13 Jan. Closed 1 May'],
  ['Valid 27-30 Jan', 'Valid 30 January to 2 February'],
  ['Ends Sat 9th JAN 2027, or 29/01', 'Ends Tue 12th JAN 2027, or 29/01'],
  ['Ends 29/01', 'Ends 01/02'],
  ['Hadi Jumamosi tarehe 30 Januari', 'Hadi Jumanne tarehe 2 Februari'],
  ['Ends tomorrow', 'Ends tomorrow'],
  ['Ends on Saturday', 'Ends on Tuesday 12 January'],
])('moves the days of %j', (text, expected) =>
  expect(shiftDays(text, { days: 3, from: TODAY, to: '2027-01-31' }, TODAY, '2027-01-07')).toBe(expected),
);

it.each([
  ['Heels KES 2,500', 'Heels now 2200/=', 'Heels\nKES 2,500', 'Heels\nKES 2,200'],
  ['Gig on Saturday 9 January, 7pm', 'Gig on 16 January, 8pm', 'Sat 9 Jan · 7pm', 'Sat 16 Jan · 8pm'],
  ['Valid 4-6 Jan, 10% off', 'Valid 4-9 Jan, 15% off', '10% off\n4-6 Jan', '15% off\n4-9 Jan'],
  ['Heels 2,500. Loafers 2,500', 'Heels 2,200. Loafers 2,500', 'Loafers\n2,500/=', 'Loafers\n2,500/='],
  ['Heels 2,500. Loafers 2,500', 'Heels 2,200. Loafers 2,500', 'Heels\n2,500/=', 'Heels\n2,200/='],
  ['Heels KES 2,500', 'Heels KES 2,500. Delivery KES 200', 'KES 2,500', 'KES 2,500'],
  ['Heels KES 2,500', 'Lovely heels KES 2,200. Delivery KES 200', 'KES 2,500', 'KES 2,200'],
  [
    'Till 123456, 0712 345 678',
    'Till 654321, 0733 111 222',
    'Call 0712345678 · Till 123456',
    'Call 0733 111 222 · Till 654321',
  ],
])('carries the edit of %j to %j onto %j', (before, now, poster, expected) =>
  expect(carryEdit(before, now, poster, TODAY)).toBe(expected),
);
