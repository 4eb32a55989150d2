import type { Language } from '../../../../domain/brand.ts';
import type { Tone } from '../../../../domain/brief.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { repeatDetector } from '../../../../domain/similarity.ts';
import type { Commission, Idea } from '../../../../domain/writing/idea.ts';
import type { TextModel } from '../../../integrations/ai/text-model.ts';
import type { Memory } from './recall.ts';
import { writePost, type Written } from './write-post.ts';

export type Change =
  | { kind: 'regenerate' }
  | { kind: 'shorten' }
  | { kind: 'tone'; tone: Tone }
  | { kind: 'translate'; language: Language };

export interface Revision extends Commission, Memory {
  network: Network;
  idea: Idea;
  text: string;
  /** Whether a person has changed the text since it was written. */
  edited: boolean;
  /** The run's other posts on this network. */
  others: string[];
  change: Change;
}

/** The post after the change, or the reason why it stays as it is. Throws `ModelDown`. */
export function revise(model: Pick<TextModel, 'complete'> | undefined, revision: Revision): Promise<Written> {
  const { isRepeat } = repeatDetector([revision.text, ...revision.others, ...revision.recent]);
  return writePost(model, { ...revision, isRepeat });
}
