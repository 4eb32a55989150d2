import type { Network } from '../../../domain/networks/network.ts';
import { repeatDetector } from '../../../domain/similarity.ts';
import type { Commission, Flag, Idea } from '../../../domain/writing/idea.ts';
import { ModelDown } from '../../integrations/ai/text-model.ts';
import type { Model } from './ask-model.ts';
import type { Memory } from './recall.ts';
import { writePost } from './write-post.ts';

export interface Series extends Commission, Memory {
  network: Network;
  /** The ideas still to be written. */
  ideas: Idea[];
  /** The run's posts so far on this network, which is all that resuming needs. */
  earlier: { text: string }[];
}

export interface WrittenPost {
  /** Its idea's place in `ideas`. */
  index: number;
  /** The idea as written: the templates take another angle when one is used up. */
  idea: Idea;
  text: string;
  flags: Flag[];
  tries: number;
}

export interface WrittenSeries {
  posts: WrittenPost[];
  failures: { index: number; reason: string }[];
  /** Why the ideas from `index` on were left unwritten. */
  stopped?: { kind: 'ran_out' | 'model_down'; index: number; reason: string };
}

/** One network's next posts, by the model or else by the templates. Each is checked, and unlike the others. */
export async function writeSeries(model: Model | undefined, series: Series): Promise<WrittenSeries> {
  const { ideas, earlier, recent } = series;
  const said = earlier.map(({ text }) => text).toReversed();
  const known = repeatDetector([...said, ...recent]);
  const written: WrittenSeries = { posts: [], failures: [] };

  for (const [index, idea] of ideas.entries()) {
    try {
      const post = await writePost(model, { ...series, idea, earlier: said, isRepeat: known.isRepeat });
      if ('text' in post) {
        written.posts.push({ ...post, index });
        known.add(post.text);
        said.unshift(post.text);
      } else if (model) written.failures.push({ index, reason: post.reason });
      else return { ...written, stopped: { kind: 'ran_out', index, reason: post.reason } };
    } catch (error) {
      if (!(error instanceof ModelDown)) throw error;
      return { ...written, stopped: { kind: 'model_down', index, reason: `The AI model ${error.message}.` } };
    }
  }
  return written;
}
