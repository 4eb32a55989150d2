import { describe, expect, it } from 'vitest';
import { ownContactsIn } from '../../src/domain/brand/own-contacts.ts';
import { suggestUsername } from '../../src/domain/team/suggest-username.ts';

describe("a brief's own contacts", () => {
  const inOffer = (brief: string, place = '') => ownContactsIn(brief, [{ kind: 'offer', place }]);

  it.each([
    ['Honey 850 call/whatsapp +254712345678', { whatsapp: '0712 345 678' }],
    ['Keki 1200, 0712 345 678, till no. 552211', { till: '552211' }],
    ['Keki from 1200, till 552211', { till: '552211' }],
    ['Keki 1200. WhatsApp or call us on 0712 345 678', { whatsapp: '0712 345 678' }],
    ['Eggs 450. Paybill 247247 acc 0712345678', { paybill: '247247', paybillAccount: '0712345678' }],
  ])('are found in "%s"', (brief, contacts) => {
    expect(inOffer(brief)).toEqual(contacts);
  });

  it.each([
    'Goats 8000, WhatsApp Otieno on 0712345678',
    'My sister bakes cakes at 1200. WhatsApp 0712345678, till 552211',
    'Bedsitter 7500, caretaker WhatsApp 0712345678',
    'Honey 850. WhatsApp 0712345678 or 0722000111',
    'Honey 850. Call 0712345678',
    'Honey 850. Calls only, no WhatsApp 0712345678',
    "Honey 850. Call, don't WhatsApp 0712345678",
    "Cakes 1200, pay to Amina's till 552211",
    'Eggs 450. Paybill 247247, account your name',
    'Free delivery till 10000 orders',
    'Sofas 18500 till 45500',
    'Phones from KES 8,999 till 24999',
    'Honey 850. Do not pay to till 552211',
    'Honey 850. Till 552211 is no longer ours',
    'Honey 850. Usilipe kwa till 552211',
    'Honey 850. WhatsApp 0712345678 is not working, call the shop',
    'Honey 850. Beware of conmen using till 552211',
  ])('are not guessed from "%s"', (brief) => {
    expect(inOffer(brief)).toEqual({});
  });

  it('include a place only where the business says that it is', () => {
    expect(inOffer('Honey 850. Find us in ruaka', 'Ruaka')).toEqual({ place: 'Ruaka' });
    expect(inOffer('Honey 850. Find us in Ruaka this Saturday', 'Ruaka')).toEqual({});
    expect(inOffer('Plots 495k, located in Joska', 'Joska')).toEqual({});
  });

  it("are never an event's", () => {
    expect(
      ownContactsIn('Concert. Find us in Ruaka. Till 552211', [{ kind: 'event', place: 'Ruaka' }]),
    ).toEqual({});
  });
});

it.each([
  ["Wanjirũ Ng'ang'a Kamau", '', 'wanjiru.nganga'],
  ['李明', 'li_ming+shop@example.com', 'li.ming'],
  ['', '', ''],
])('suggests for "%s" and "%s" the username "%s"', (name, email, username) => {
  expect(suggestUsername(name, email)).toBe(username);
});
