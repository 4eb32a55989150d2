import { BLANK_BRAND } from '../../src/domain/brand/brand.ts';
import { repeatDetector } from '../../src/domain/text/similarity.ts';
import { addDays } from '../../src/domain/time/dates.ts';
import { looksSwahili } from '../../src/domain/writing/swahili.ts';
import { templateWriter } from '../../src/server/features/writer/templates/index.ts';

/** A Thursday. */
export const TODAY = '2026-12-31';

export function writerInputOf(instruction: string, { brand = {}, ...brief }: any = {}) {
  const language = looksSwahili(instruction) ? 'sw' : 'en';
  return {
    brief: {
      instruction,
      postType: 'promotional',
      tone: 'casual',
      cta: '',
      hashtags: [],
      language,
      day: TODAY,
      ...brief,
    },
    brand: { ...BLANK_BRAND, ...brand },
  };
}

export function blankMemory() {
  const earlier: string[] = [];
  const detectors = {};
  const of = (network) => (detectors[network] ??= repeatDetector([]));
  return {
    earlier,
    best: [],
    isRepeat: (network, text) => of(network).isRepeat(text),
    add(network, text) {
      earlier.unshift(text);
      of(network).add(text);
    },
  };
}

export const read = (instruction: string, options?) =>
  templateWriter.read(writerInputOf(instruction, options), []);

/** Reads a brief, then plans and writes one post a day, with its topics in turn unless `outlines` say otherwise. */
export async function write(
  instruction: string,
  {
    count = 1,
    outlines,
    topics: given,
    networks = ['facebook'],
    memory = blankMemory(),
    ...options
  }: any = {},
) {
  const input = writerInputOf(instruction, options);
  const topics = given ?? (await templateWriter.read(input, []));
  const planned = (outlines ?? Array.from({ length: count }, () => ({}))).map((outline, at) => ({
    topics: outline.isList ? topics : [topics[at % topics.length]],
    day: addDays(TODAY, at),
    turn: Math.floor(at / topics.length),
    ...outline,
  }));
  const ideas = await templateWriter.plan(input, planned, []);
  const assignments = planned.map((outline, at) => ({ ...outline, ...ideas[at], networks }));
  const outcomes: any[] = await templateWriter.write(input, assignments, memory);
  const drafts = outcomes.filter((outcome) => 'wordings' in outcome);
  const texts: string[] = drafts.flatMap(({ wordings }) => wordings.map(({ text }) => text));
  return { input, topics, assignments, outcomes, drafts, texts, memory };
}
