import type { WriterLabel } from '../../../contract/generation.ts';
import { checkText } from '../../../domain/networks/check-post.ts';
import { templatePosts } from '../../../domain/writing/templates.ts';
import type { TextModel } from '../../integrations/ai/text-model.ts';
import { modelWriter } from './model-writer.ts';
import type { Writer } from './writer.ts';

export function chooseWriter(model: TextModel | undefined): Writer {
  return model ? modelWriter(model) : templateWriter;
}

export function writerLabel(model: TextModel | undefined): WriterLabel {
  return model ? { kind: 'ai', model: model.name } : { kind: 'templates' };
}

const templateWriter: Writer = async ({ network, brief, facts, isRepeat }) => {
  for (const text of templatePosts(network, brief, facts)) {
    const [problem] = checkText(network, text);
    if (problem) return { shortfall: problem };
    if (!isRepeat(text)) return { text };
  }
  return {
    shortfall:
      'The templates have no more different posts for this request. Add details, or change the tone or type.',
  };
};
