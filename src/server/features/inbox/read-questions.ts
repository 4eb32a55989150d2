import { readFileSync } from 'node:fs';
import { questionsBy, type Weights } from '../../../domain/inbox/question-model.ts';
import type { Question } from '../../../domain/inbox/questions.ts';
import { packagePath } from '../../infra/paths.ts';

let weights: Weights | undefined;

/** What a visitor asks as a buyer, in English, Kiswahili or Sheng. Empty for anything else. */
export function readQuestions(text: string): Question[] {
  weights ??= readWeights();
  return questionsBy(weights, text);
}

function readWeights(): Weights {
  const file = readFileSync(packagePath('models', 'questions.json'), 'utf8');
  return new Map(JSON.parse(file) as [string, number[]][]);
}
