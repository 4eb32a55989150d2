// npm run eval -- [--set open|closed] [--ideas PER_BRIEF] [--english] [--out FOLDER] [BRIEF_ID...]
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { judge, type Judgement } from './judge.ts';
import { pageOf, sectionOf } from './page.ts';
import { openWriter, type Brief, type Outcome } from './write.ts';

const { values: flags, positionals: only } = parseArgs({
  options: {
    set: { type: 'string', default: 'closed' },
    ideas: { type: 'string', default: '7' },
    english: { type: 'boolean' },
    out: { type: 'string', default: 'eval-results' },
  },
  allowPositionals: true,
});
if (!/^[1-7]$/.test(flags.ideas) || !['open', 'closed'].includes(flags.set)) {
  console.error('--ideas must be a whole number from 1 to 7, and --set either open or closed.');
  process.exit(1);
}

if (existsSync('.env')) process.loadEnvFile();
const all: Brief[] = JSON.parse(await readFile(new URL(`briefs/${flags.set}.json`, import.meta.url), 'utf8'));
const briefs = all.filter(
  ({ id, language }) => (only.length === 0 || only.includes(id)) && (!flags.english || language === 'en'),
);
const title = `${briefs.length} ${flags.set} briefs, written by ${process.env.AI_MODEL ?? process.env.AI_PROVIDER ?? 'the templates'}`;
const results: (Outcome & { judgements: Judgement[] })[] = [];

await mkdir(flags.out, { recursive: true });
const writer = await openWriter();
try {
  for (const brief of briefs) {
    const outcome = await writer.write(brief, Number(flags.ideas));
    results.push({ ...outcome, judgements: outcome.ideas.map((idea) => judge(brief, idea)) });
    // A slow model's posts can be read while it is still at work.
    await save();
  }
} finally {
  await writer.stop();
}

console.log(`\n${title}`);
for (const [name, value] of figures()) console.log(`  ${name.padEnd(56)}${value}`);
console.log(`\nRead the posts in ${join(flags.out, 'index.html')}`);
const judgements = results.flatMap((result) => result.judgements);
if (
  judgements.length === 0 ||
  judgements.some(({ invalid, invented }) => invalid.length + invented.length > 0)
)
  process.exitCode = 1;

async function save(): Promise<void> {
  await writeFile(
    join(flags.out, 'index.html'),
    pageOf(
      title,
      figures(),
      results.map((result) => sectionOf(result, result.judgements)),
    ),
  );
  const toLabel = results.map(({ brief, topics, refusal, failures, ideas, judgements: own }) => ({
    brief: brief.instruction,
    topics: topics.map(({ kind, name, price, date }) => ({ kind, name, price, date })),
    refusal,
    failures,
    posts: ideas.map(({ scheduledTime, attachments, wordings }, at) => ({
      fingerprint: own[at].fingerprint,
      invented: own[at].invented,
      scheduledTime,
      poster: attachments[0]?.altText,
      ...Object.fromEntries(wordings.map(({ network, text }) => [network, text])),
    })),
  }));
  await writeFile(join(flags.out, 'posts.json'), JSON.stringify(toLabel, null, 1));
}

function figures(): [string, string][] {
  const posts = results.flatMap((result) => result.judgements);
  const labelled = posts.filter(({ label }) => label);
  const refused = (code: string) => results.filter(({ refusal }) => refusal === code).length;
  // A question back, or a post that was not delivered, is a post that could not be published.
  const missing = results.reduce(
    (sum, { failures, refusal }) => sum + failures.length + Number(!!refusal && refusal !== 'needs_model'),
    0,
  );
  const judged = (verdict: string, some = labelled) =>
    some.filter(({ label }) => label?.verdict === verdict).length;
  const firsts = results
    .filter(({ refusal }) => refusal !== 'needs_model')
    .map((result) => result.judgements[0]);
  return [
    ['Briefs answered with needs_model', share(refused('needs_model'), results.length)],
    ['Briefs answered with a question', share(refused('unclear'), results.length)],
    ['Posts shown, each on three networks', String(posts.length)],
    ['Posts asked for and not delivered', String(missing)],
    ['Shown: invalid on a network', String(posts.filter(({ invalid }) => invalid.length > 0).length)],
    [
      'Shown: with a figure that the brief lacks',
      String(posts.filter(({ invented }) => invented.length > 0).length),
    ],
    ['Shown: model-labelled', share(labelled.length, posts.length)],
    [
      'Usable unedited, of the labelled and the undelivered',
      share(judged('usable'), labelled.length + missing),
    ],
    [
      "Usable unedited, of the briefs' first posts",
      share(judged('usable', firsts.filter(Boolean)), firsts.filter((first) => !first || first.label).length),
    ],
    ['Garbled', String(judged('garbled'))],
    ['An echoed order', String(judged('echoed order'))],
  ];
}

function share(part: number, whole: number): string {
  return `${part} of ${whole}${whole > 0 ? ` (${Math.round((100 * part) / whole)}%)` : ''}`;
}
