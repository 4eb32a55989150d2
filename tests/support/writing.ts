import { BLANK_BRAND } from '../../src/domain/brand.ts';
import { planIdeas } from '../../src/domain/writing/plan-ideas.ts';
import { readBrief } from '../../src/server/features/writer/read-brief.ts';
import { writeSeries } from '../../src/server/features/writer/write-series.ts';

export const HONEY = 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week';

/** A model that gives these answers in turn, and then the last one again. */
export function scripted(...answers: string[]) {
  const prompts = [];
  const complete = (prompt) =>
    Promise.resolve({ text: answers[Math.min(prompts.push(prompt), answers.length) - 1], whole: true });
  return { prompts, complete };
}

/** Plans and writes one network's posts, as a run does. */
export async function write({
  instruction = HONEY,
  count = 1,
  slots = Array.from({ length: count }, () => ({})),
  network = 'facebook',
  brand = {},
  recent = [],
  best = [],
  model,
  ...request
}: any = {}) {
  const commission = readBrief({ instruction, cta: '', ...request }, { ...BLANK_BRAND, ...brand });
  const ideas = planIdeas(commission, slots, network);
  const series = { ...commission, network, ideas, recent, best, earlier: [] };
  const written = await writeSeries(model, series);
  return { ...written, series, texts: written.posts.map(({ text }) => text) };
}
