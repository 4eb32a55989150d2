// Apart from the networks' rules, this shares no code with the writer's checks, so it can catch what they miss.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RunIdea } from '../../src/contract/runs.ts';
import { checkText } from '../../src/domain/networks/check-post.ts';
import type { Brief } from './write.ts';

const DEBRIS = /\*\*|```|^#+ |\\[nu"]|[{}]|\[[^\]]*\]|<\/?\w+>|\bundefined\b/im;
/** The briefs' own day and the next, which "today" and "tomorrow" become on a later one. */
const NEAR_DAYS = '30 31 1 2026 2027';

/** Whether a post could be published unedited is a reader's judgement. These are a model's, by the post's fingerprint. */
const LABELS: Record<
  string,
  { verdict: 'usable' | 'needs editing' | 'garbled' | 'echoed order'; why?: string }
> = JSON.parse(readFileSync(new URL('labels.json', import.meta.url), 'utf8'));

export type Judgement = ReturnType<typeof judge>;

export function judge(brief: Brief, { wordings }: RunIdea) {
  const texts = wordings.map(({ text }) => text);
  const fingerprint = `${brief.id} ${createHash('sha256').update(texts.join('\n')).digest('hex').slice(0, 8)}`;
  const given = new Set([...figuresIn(brief.instruction), ...looseFiguresIn(brief.instruction)]);
  const said = texts.map((text) =>
    text
      .replace(/^\d[.)] /gm, '')
      .replace(/\b(\d+) (?=January|December|Januari|Desemba)/g, (day, number) =>
        NEAR_DAYS.split(' ').includes(number) ? '' : day,
      ),
  );
  return {
    fingerprint,
    label: LABELS[fingerprint] as (typeof LABELS)[string] | undefined,
    invalid: wordings.flatMap(({ network, text }) => [
      ...checkText(network, text),
      ...(DEBRIS.exec(text) ?? []),
    ]),
    invented: [...new Set(said.flatMap(figuresIn))].filter((figure) => !given.has(figure)),
  };
}

/** Links, handles, phone numbers and numbers, each in one spelling. */
function figuresIn(text: string): string[] {
  const found =
    text
      .toLowerCase()
      .match(
        /[a-z\d.-]+\.(?:com|ke|me|org|net)\b(?:\/[\w/-]*\w)?|(?<!\w)@[a-z]\w+|\b0[17](?:[ -]?\d){8}|\d+(?:,\d{3})*/g,
      ) ?? [];
  return found
    .filter((figure) => figure !== '00')
    .map((figure) => figure.replace(/[, ]|^www\.|(?<=\d)-/g, ''));
}

/** What "16k", "0.35M" and "seven" stand for. */
function looseFiguresIn(text: string): string[] {
  const scaled = [...text.matchAll(/(\d+(?:\.\d+)?) ?([km])\b/gi)].map(([, sum, unit]) =>
    Math.round(Number(sum) * (/k/i.test(unit) ? 1e3 : 1e6)),
  );
  const words = 'one two three four five six seven eight nine ten'.split(' ');
  return [...scaled, ...words.flatMap((word, at) => (text.toLowerCase().includes(word) ? at + 1 : []))].map(
    String,
  );
}
