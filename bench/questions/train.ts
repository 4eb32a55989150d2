// Trains the model that reads buyers' questions, and writes models/questions.json. It has no randomness.
import { readFileSync, writeFileSync } from 'node:fs';
import { featuresOf, scoreOf } from '../../src/domain/inbox/question-model.ts';
import { QUESTIONS } from '../../src/domain/inbox/questions.ts';

const PASSES = 12;
const STEP = 0.4;
const SHRINK = 1e-4;
const SMALLEST_KEPT = 0.2;
// A prime, so that stepping by it visits every example once, out of order.
const STRIDE = 7919;

const examples = readFileSync(new URL('training.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'))
  .map(([labels, text]) => ({ asks: labels.split(','), features: featuresOf(text) }));

const seen = new Set<string>();
const weights = new Map<string, number[]>();
for (const feature of examples.flatMap(({ features }) => [...features.keys()])) {
  // A feature of one example alone would only learn that example.
  if (seen.has(feature)) weights.set(feature, Array(QUESTIONS.length).fill(0));
  seen.add(feature);
}

QUESTIONS.forEach((question, index) => {
  // AdaGrad: a feature's steps shrink as it is met more often.
  const squares = new Map<string, number>();
  for (let turn = 0; turn < PASSES * examples.length; turn++) {
    const { asks, features } = examples[(turn * STRIDE) % examples.length];
    const error = 1 / (1 + Math.exp(-scoreOf(weights, features, index))) - Number(asks.includes(question));
    for (const [feature, value] of features) {
      const row = weights.get(feature);
      if (!row) continue;
      const slope = error * value + SHRINK * row[index];
      squares.set(feature, (squares.get(feature) ?? 0.01) + slope ** 2);
      row[index] -= (STEP * slope) / Math.sqrt(squares.get(feature));
    }
  }
});

const kept = [...weights]
  .filter(([, row]) => row.some((weight) => Math.abs(weight) >= SMALLEST_KEPT))
  .map(([feature, row]) => [feature, row.map((weight) => Number(weight.toFixed(1)))]);
writeFileSync(new URL('../../models/questions.json', import.meta.url), JSON.stringify(kept));
console.log(`${kept.length} features, from ${examples.length} examples.`);
