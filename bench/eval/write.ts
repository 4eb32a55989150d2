import { BLANK_BRAND } from '../../src/domain/brand.ts';
import type { Network } from '../../src/domain/networks/network.ts';
import type { Commission } from '../../src/domain/writing/idea.ts';
import { planIdeas } from '../../src/domain/writing/plan-ideas.ts';
import type { Model } from '../../src/server/features/writer/ask-model.ts';
import { readBrief } from '../../src/server/features/writer/read-brief.ts';
import { writeSeries, type WrittenPost } from '../../src/server/features/writer/write-series.ts';
import type { EvalBrief } from './briefs.ts';

const NETWORKS: Network[] = ['facebook', 'instagram', 'x'];

export interface Outcome {
  brief: EvalBrief;
  commission: Commission;
  asked: number;
  posts: (WrittenPost & { network: Network })[];
  /** Why each of the others was not written. */
  failures: string[];
}

/** A brief's posts, written as a run writes them and shared out among the networks, from the `turn`th on. */
export async function writeBrief(
  model: Model | undefined,
  brief: EvalBrief,
  asked: number,
  turn: number,
): Promise<Outcome> {
  const commission = readBrief({ cta: '', ...brief }, { ...BLANK_BRAND, ...brief.brand });
  const outcome: Outcome = { brief, commission, asked, posts: [], failures: [] };
  const order = Array.from(
    { length: asked },
    (_, at) => NETWORKS[(turn + Math.floor(at / 2)) % NETWORKS.length],
  );

  for (const network of NETWORKS) {
    const slots = order.filter((one) => one === network).map(() => ({}));
    const ideas = planIdeas(commission, slots, network);
    const series = { ...commission, network, ideas, earlier: [], recent: [], best: [] };
    const { posts, failures, stopped } = await writeSeries(model, series);
    if (stopped?.kind === 'model_down') throw new Error(stopped.reason);
    outcome.posts.push(...posts.map((post) => ({ ...post, network })));
    outcome.failures.push(...failures.map(({ reason }) => reason));
    if (stopped) outcome.failures.push(...ideas.slice(stopped.index).map(() => stopped.reason));
  }
  return outcome;
}
