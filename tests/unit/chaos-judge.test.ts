import { expect, it } from 'vitest';
import { judge, judgeReplies } from '../../bench/chaos/judge.ts';

const account = { network: 'x', account: 'sample_cafe' };
const claim = (state: string, shown = {}, texts = ['Honey']) => ({
  ...account,
  texts,
  shown: { state, remoteId: null, partsPublished: 0, ...shown },
});
const live = (details = {}) => ({ ...account, id: '1', text: 'Honey', comments: [], ...details });
const thread = ['Honey', 'Wax'];

const charges = (claims, record, refusals = {}) =>
  Object.entries(judge(claims, record, refusals)).flatMap(([charge, cases]) => cases.map(() => charge));

it.each([
  ['a post that is there once', claim('published', { remoteId: '1' }), [live()]],
  ['an unconfirmed post that is not there', claim('unconfirmed'), []],
  [
    'a thread that stopped after its first part',
    claim('unconfirmed', { partsPublished: 1 }, thread),
    [live()],
  ],
])('passes %s', (_, one, record) => {
  expect(charges([one], record)).toEqual([]);
});

it.each([
  ['Duplicates', claim('published'), [live(), live({ id: '2' })]],
  ['Duplicates', claim('published'), [live({ comments: ['Karibu', 'Karibu'] })]],
  ['Lost', claim('sending'), []],
  ['Lost', { ...account, texts: ['Honey'] }, []],
  ['Lost', claim('failed'), []],
  ['Marked published, but not there', claim('published'), []],
  ['Marked published, but not there', claim('published', { remoteId: '2' }), [live()]],
  ['Marked published, but not there', claim('published', {}, thread), [live()]],
  ['Left unconfirmed, but there', claim('unconfirmed'), [live()]],
  ['There, but never scheduled', claim('unconfirmed'), [live({ account: 'sample_salon' })]],
])('catches planted fault %#: %s', (charge, one, record) => {
  expect(charges([one], record)).toEqual([charge]);
});

it('excuses one failure for each refusal of that network, and never one that is live', () => {
  expect(charges([claim('failed')], [], { x: 1 })).toEqual([]);
  expect(charges([claim('failed'), claim('failed')], [], { x: 1, tiktok: 1 })).toEqual(['Lost']);
  expect(charges([claim('failed')], [live()], { x: 1 })).toEqual(['Marked failed, but there']);
});

it.each([
  [[], 'sent', 'answered', 1],
  [[], 'unconfirmed', 'open', 0],
  [['Replies doubled'], 'sent', 'answered', 2],
  [['Replies lost'], 'sending', 'answered', 0],
  [['Replies lost'], 'unconfirmed', 'answered', 0],
  [['Replies marked sent, but not there'], 'sent', 'answered', 0],
  [['Replies left unconfirmed, but there'], 'unconfirmed', 'open', 1],
])(
  'charges %j for a reply that is %s, on an item that is %s, with %i copies',
  (expected, state, itemState, copies) => {
    const reply = { network: 'x', text: 'KES 850', private: false };
    const verdict = judgeReplies(
      [{ ...reply, state, itemState }],
      Array.from({ length: copies }, () => reply),
    );
    expect(Object.keys(verdict).filter((charge) => verdict[charge].length > 0)).toEqual(expected);
  },
);
