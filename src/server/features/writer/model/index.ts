import { warmUp } from '../warm-up.ts';
import type { Writer } from '../writer.ts';
import type { Model } from './ask.ts';
import { planIdeas } from './plan.ts';
import { readBrief } from './read.ts';
import { reviseText } from './revise.ts';
import { writeIdeas } from './write.ts';

export const modelWriter = (model: Model): Writer => ({
  read: (commission, photos) => warmUp().then(() => readBrief(model, commission, photos)),
  plan: (commission, slots, earlier) => planIdeas(model, commission, slots, earlier),
  write: (commission, assignments, memory) =>
    warmUp().then(() => writeIdeas(model, commission, assignments, memory)),
  revise: (commission, revision, memory) => reviseText(model, commission, revision, memory),
});
