// How well buyers' questions are read. Never tune on unseen.jsonl, or its figures mean nothing.
import { readFileSync } from 'node:fs';
import { asksOnlyThePrice, languageOfVisitor } from '../../src/domain/answers/read-visitor.ts';
import { wordsOf } from '../../src/domain/text/words.ts';
import { readQuestions } from '../../src/server/features/inbox/read-questions.ts';
import type { Report } from '../support/figure.ts';

export async function run(report: Report) {
  const trainedOn = new Set(linesOf('training.tsv').map((line) => wordsOf(line.split('\t')[1]).join(' ')));
  const comments = linesOf('unseen.jsonl')
    .map((line) => withReading(JSON.parse(line)))
    .filter(({ text }) => !trainedOn.has(wordsOf(text).join(' ')));
  function count(name: string, among, isCounted) {
    const some = comments.filter(among);
    report({ name, value: some.filter(isCounted).length, unit: `of ${some.length}` });
  }

  count("Buyers' questions that are found", isQuestion, isTakenForOne);
  count('With exactly the right kinds', isQuestion, ({ asks, read }) => isSameSet(asks, read));
  count('Other comments that are taken for one', (one) => !isQuestion(one), isTakenForOne);
  count(
    'Questions that are answered in the right language',
    (one) => isQuestion(one) && one.language !== 'either',
    ({ text, language }) => languageOfVisitor(text, 'en') === language,
  );
  count('Plain price questions that may be answered automatically', (one) => one.plainPrice, isAutomatic);
  count('Other comments that would be', (one) => !one.plainPrice, isAutomatic);
}

function withReading(comment) {
  const read = readQuestions(comment.text);
  return {
    ...comment,
    // These labels count paying as ordering.
    read: read.map((question) => (question === 'payment' ? 'order' : question)),
    automatic: asksOnlyThePrice(comment.text, read, []),
  };
}

const linesOf = (name: string) =>
  readFileSync(new URL(name, import.meta.url), 'utf8')
    .trim()
    .split('\n');
const isQuestion = ({ asks }) => asks.length > 0;
const isTakenForOne = ({ read }) => read.length > 0;
const isAutomatic = ({ automatic }) => automatic;
const isSameSet = (a: string[], b: string[]) =>
  a.every((one) => b.includes(one)) && b.every((one) => a.includes(one));
