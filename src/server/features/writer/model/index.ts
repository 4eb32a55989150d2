import { warmUp } from '../warm-up.ts';
import type { Writer } from '../writer.ts';
import type { Model } from './ask.ts';
import { planIdeas } from './plan.ts';
import { readBrief } from './read.ts';
import { reviseText } from './revise.ts';
import { writeIdeas } from './write.ts';

export const modelWriter = (model: Model): Writer => ({
  read: (input, photos) => warmUp().then(() => readBrief(model, input, photos)),
  plan: (input, outlines, earlier) => planIdeas(model, input, outlines, earlier),
  write: (input, assignments, memory) => warmUp().then(() => writeIdeas(model, input, assignments, memory)),
  revise: (input, revision, memory) => reviseText(model, input, revision, memory),
});
