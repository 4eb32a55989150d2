import type { Network } from '../../../../domain/networks/network.ts';
import type { Commission, Flag, Idea } from '../../../../domain/writing/idea.ts';
import type { TextModel } from '../../../integrations/ai/text-model.ts';
import { templatePosts } from '../../../../domain/writing/templates.ts';
import { modelWriter } from '../model-writer.ts';
import type { Memory } from './recall.ts';

export interface Assignment extends Commission, Memory {
  network: Network;
  idea: Idea;
  isRepeat: (text: string) => boolean;
}

export type Written = { idea: Idea; text: string; flags: Flag[]; tries: number } | { reason: string };

export async function writePost(
  model: Pick<TextModel, 'complete'> | undefined,
  assignment: Assignment,
): Promise<Written> {
  const { idea, network, brief, facts, isRepeat } = assignment;
  if (model) {
    const written = await modelWriter(model)({ ...assignment, position: idea.variant });
    return 'text' in written
      ? { idea, text: written.text, flags: [], tries: 1 }
      : { reason: written.shortfall };
  }
  for (const text of templatePosts(network, brief, facts))
    if (!isRepeat(text)) return { idea, text, flags: [], tries: 1 };
  return {
    reason:
      'The templates have no more different posts for this request. Add details, or change the tone or type.',
  };
}
