import { describe, expect, it } from 'vitest';
import { bestSellers, findSellingAngle, withBestSellers } from '../../src/domain/results/best-sellers.ts';
import { describeRest, describeSalesChange } from '../../src/domain/results/sales-figures.ts';
import { BLANK_TOPIC } from '../../src/domain/writing/topic.ts';
import { scripted } from '../support/scripted-model.ts';

const soldAs = (counts: Record<string, number>) =>
  new Map(Object.entries(counts).map(([id, sales]) => [id, { sales, amount: 100 * sales }]));

describe('best sellers', () => {
  it('are only those above the average', () => {
    expect(bestSellers(['a', 'b', 'c'], soldAs({ a: 3, b: 50, c: 4 }))).toEqual(['b']);
    expect(bestSellers(['a', 'b'], soldAs({ a: 5, b: 5 }))).toEqual([]);
  });

  it('leave most of a week to the products that have waited', () => {
    const waiting = ['a', 'b', 'c', 'd', 'e', 'f'];
    const sold = soldAs({ d: 7, e: 9, f: 8 });
    expect(withBestSellers(waiting, sold, 3)).toEqual(['a', 'b', 'e']);
    expect(withBestSellers(waiting, sold, 1)).toEqual(['a']);
    expect(withBestSellers(waiting, new Map(), 3)).toEqual(['a', 'b', 'c']);
  });
});

describe('the angle that sells', () => {
  const angleOf = (tips: number[], offers: number[]) =>
    findSellingAngle([
      ...tips.map((sales) => ({ angle: 'tip' as const, sales, amount: sales })),
      ...offers.map((sales) => ({ angle: 'offer' as const, sales, amount: sales })),
    ])?.angle;

  it('is neither one lucky post, nor merely the angle with the most posts', () => {
    expect(angleOf([2, 2], [0, 1, 0])).toBe('tip');
    expect(angleOf([9, 0], [0, 1, 0])).toBeUndefined();
    expect(angleOf([1, 1, 1], [1, 1, 1, 1, 1, 1])).toBeUndefined();
  });

  const topics = [{ ...BLANK_TOPIC, kind: 'offer', name: 'Honey' }];
  const outlines = [0, 1, 2, 3, 4].map((turn) => ({ topics, turn, day: '2027-01-04' }));

  it("has every other free day of a small model's plan", async () => {
    const ideas = await scripted([], { isSmall: true }).plan(outlines, { sellingAngle: 'tip' });
    expect(ideas.map(({ angle }) => angle)).toEqual(['offer', 'tip', 'offer', 'tip', 'question']);
  });

  it('is told to a large model, and only when there is one', async () => {
    const model = scripted([{ ideas: [] }]);
    await model.plan(outlines);
    await model.plan(outlines, { sellingAngle: 'story' });
    expect(model.prompts.map((prompt) => JSON.stringify(prompt).includes('story has sold best'))).toEqual([
      false,
      true,
    ]);
  });
});

describe('sales in words', () => {
  it('count a shorter wait as the good direction', () => {
    expect(describeSalesChange('answerSeconds', 5400, 600)).toEqual({
      direction: 'up',
      text: '1.3 h faster',
    });
    expect(describeSalesChange('answerSeconds', 60, 600)).toEqual({
      direction: 'down',
      text: '9 min slower',
    });
  });

  it('say what a shortened list leaves out', () => {
    expect(describeRest({ amount: 900.3 }, { rows: [{ amount: 800.1 }], count: 3 })).toBe(
      'And 2 more, which sold for KES 100.20.',
    );
  });
});
