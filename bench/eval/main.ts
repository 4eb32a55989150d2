// npm run eval -- [--posts PER_BRIEF] [--posters PER_BRIEF] [--out FILE]
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import type { Model } from '../../src/server/features/writer/ask-model.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import type { Usage } from '../../src/server/integrations/ai/prompt.ts';
import { createTextModel } from '../../src/server/integrations/ai/text-model.ts';
import { BRIEFS } from './briefs.ts';
import { judge, type Judgement } from './judge.ts';
import { pageOf, sectionOf } from './page.ts';
import { writeBrief, type Outcome } from './write.ts';

const { values: flags } = parseArgs({
  options: {
    posts: { type: 'string', default: '12' },
    posters: { type: 'string', default: '4' },
    out: { type: 'string', default: 'eval-results/index.html' },
  },
});
const [asked, posters] = [Number(flags.posts), Number(flags.posters)];
if (![asked - 1, posters].every((count) => Number.isInteger(count) && count >= 0 && count < 450)) {
  console.error('--posts must be a whole number from 1 to 450, and --posters one from 0 to 449.');
  process.exit(1);
}

if (existsSync('.env')) process.loadEnvFile();
const textModel = createTextModel(readConfig(process.env));
const used = { input: 0, output: 0, milliseconds: 0 };
const onUsage = ({ inputTokens, outputTokens }: Usage) => {
  used.input += inputTokens;
  used.output += outputTokens;
};
const model: Model | undefined = textModel && {
  complete: (prompt) => textModel.complete({ ...prompt, onUsage }),
};

const outcomes: Outcome[] = [];
const judgements: Judgement[] = [];
const sections: string[] = [];
const title = `${BRIEFS.length} briefs, written by ${textModel?.name ?? 'the templates'}`;
await mkdir(dirname(flags.out), { recursive: true });
for (const [turn, brief] of BRIEFS.entries()) {
  const started = performance.now();
  const outcome = await writeBrief(model, brief, asked, turn);
  used.milliseconds += performance.now() - started;
  const judged = judge(outcome);
  outcomes.push(outcome);
  judgements.push(...judged);
  sections.push(await sectionOf(outcome, judged, posters));
  // A slow model's page can be read while it is still at work.
  await writeFile(flags.out, pageOf(title, figures(), sections));
  if (model) console.log(`${turn + 1} of ${BRIEFS.length}: ${outcome.posts.length} of ${asked} posts`);
}

console.log(`\n${title}`);
for (const [name, value] of figures()) console.log(`  ${name.padEnd(44)}${value}`);
console.log(`\nRead the posts in ${flags.out}`);
const isFaulty = ({ invalid, unflagged, isNearDuplicate }: Judgement) =>
  invalid.length + unflagged.length > 0 || isNearDuplicate;
if (judgements.length === 0 || judgements.some(isFaulty)) process.exitCode = 1;

function figures(): [string, string][] {
  const posts = outcomes.flatMap((outcome) => outcome.posts);
  const total = outcomes.length * asked;
  const offers = judgements.filter(({ lost }) => lost);
  const perPost = (amount: number) => Math.round(amount / Math.max(1, posts.length)).toLocaleString('en');
  const shown = (test: (judgement: Judgement) => boolean) =>
    share(judgements.filter(test).length, posts.length);
  return [
    ['Asked for: usable at the first try', share(posts.filter((post) => post.tries === 1).length, total)],
    ['Asked for: usable after retries', share(posts.length, total)],
    ['Shown: valid', shown(({ invalid }) => invalid.length === 0)],
    [
      'Shown: offers with every fact kept',
      share(offers.filter(({ lost }) => lost?.length === 0).length, offers.length),
    ],
    ['Shown: with a flag', share(posts.filter((post) => post.flags.length > 0).length, posts.length)],
    ['Shown: with an invented figure', shown(({ invented }) => invented.length > 0)],
    ['Shown: with one that is not flagged', shown(({ unflagged }) => unflagged.length > 0)],
    ['Shown: near-duplicates', shown(({ isNearDuplicate }) => isNearDuplicate)],
    ['Milliseconds per post shown', perPost(used.milliseconds)],
    ['Tokens per post shown, in and out', `${perPost(used.input)} and ${perPost(used.output)}`],
  ];
}

function share(part: number, whole: number): string {
  return `${part} of ${whole}${whole > 0 ? ` (${Math.round((100 * part) / whole)}%)` : ''}`;
}
