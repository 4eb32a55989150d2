// Scores the editor, as the product runs it, on the twentieth of edits.txt that training leaves out.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { marksOf } from '../../src/server/features/writer/reading/editor/marks.ts';
import { SURE } from '../../src/server/features/writer/reading/editor/mend.ts';

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(0)}%`;

/** Each typed word, with the marks that stand before it or around it. */
function wordsOf(line: string) {
  return [...line.matchAll(/((?:[|~{}]|\[[^\]]*\]|\s)*)([^\s|~{}[\]]+)/g)].map(
    ({ 1: before, 2: word, index }) => {
      const head = line.slice(0, index + before.length);
      return {
        typed: word.replaceAll('^', ''),
        before,
        isName: word.includes('^'),
        isOrder: head.lastIndexOf('{') > head.lastIndexOf('}'),
      };
    },
  );
}

const lines = readFileSync(new URL('edits.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && createHash('sha1').update(line).digest()[0] < 13);
const started = performance.now();
const requests = [];
for (const words of lines.map(wordsOf)) {
  const marks = await marksOf(words.map(({ typed }) => typed));
  requests.push(
    words.map(({ typed, before, isName, isOrder }, at) => {
      const { breaks, question, comma, lacks, capital, order } = marks[at];
      const isBroken = at > 0 && breaks + question > SURE.breaks;
      return {
        breaks: [isBroken, /\||\[\?]/.test(before)],
        'breaks or commas': [at > 0 && breaks + question + comma > SURE.pause, /[|~]|\[[?:]]/.test(before)],
        capitals: [capital > SURE.capital && /^[a-z]/.test(typed), isName],
        orders: [order > SURE.order, isOrder],
        'added words': [lacks.chance > SURE.lacks, /\[[a-z]/.test(before)],
      };
    }),
  );
}

const all = requests.flat();
console.log(`${lines.length} requests of ${Math.round(all.length / lines.length)} words on average,`);
console.log(`${Math.round((performance.now() - started) / lines.length)} ms each`);
for (const mark of Object.keys(all[0])) {
  const [put, due] = [0, 1].map((side) => all.filter((word) => word[mark][side]).length);
  const right = all.filter((word) => word[mark].every(Boolean)).length;
  console.log(
    `${mark}: ${percent(right, put)} of ${put} are right, and ${percent(right, due)} of ${due} are found`,
  );
}
