// Trains the reader on corpus.txt. With --held-out it leaves a tenth aside, and scores itself on that.
import { writeFileSync } from 'node:fs';
import { modelOf, SURE } from '../../src/server/features/writer/reading/learned/model.ts';
import { readCorpus } from './corpus.ts';
import { learn } from './learn.ts';

const WEIGHTS = new URL('../../src/server/features/writer/reading/learned/weights.json', import.meta.url);
const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;

const corpus = readCorpus();
const heldOut = process.argv.includes('--held-out') ? corpus.filter(({ isHeldOut }) => isHeldOut) : [];
const weights = learn(corpus.filter((brief) => !heldOut.includes(brief)));
const json = `${JSON.stringify(weights, null, 1)}\n`;
console.log(`Learned ${Math.round(json.length / 1000)} kB from ${corpus.length - heldOut.length} briefs.`);

if (heldOut.length === 0) writeFileSync(WEIGHTS, json);
else {
  const model = modelOf(weights);
  for (const mark of ['breaks', 'commas', 'names'] as const) {
    const briefs = heldOut.map((brief) =>
      brief[mark].flatMap(({ words, marked }) =>
        model[mark](words).map((chance, at) => ({ isPut: chance > SURE[mark], isDue: marked[at] })),
      ),
    );
    const [put, due] = [
      briefs.flat().filter(({ isPut }) => isPut),
      briefs.flat().filter(({ isDue }) => isDue),
    ];
    const right = put.filter(({ isDue }) => isDue).length;
    const exact = briefs.filter((words) => words.every(({ isPut, isDue }) => isPut === isDue)).length;
    console.log(
      `${mark}: precision ${percent(right, put.length)}, recall ${percent(right, due.length)},`,
      `all right in ${percent(exact, briefs.length)} of ${briefs.length} briefs`,
    );
  }
}
