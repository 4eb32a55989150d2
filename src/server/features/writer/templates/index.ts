import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import {
  mainAngle,
  type Angle,
  type WriterInput,
  type Idea,
  type Outline,
} from '../../../../domain/writing/idea.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { AppError } from '../../../infra/errors.ts';
import { readTopics } from '../reading/read.ts';
import { withWordsRead } from '../reading/unread.ts';
import { warmUp } from '../warm-up.ts';
import type { Draft, Refusal, Writer } from '../writer.ts';
import { anglesFor } from './openings.ts';
import { revise } from './revise.ts';
import { writeIdea } from './write.ts';

/** The angle that sells has every third post, where it suits the topic. */
const SELLING_ANGLE_EVERY = 3;

function plan(input: WriterInput, outlines: Outline[], earlier: Idea[]): Idea[] {
  const ideas = [...earlier];
  for (const outline of outlines) {
    const main = mainAngle(outline);
    // Topics that take turns would otherwise each give a tip, day after day.
    const isFresh = (angle: Angle) => angle === main || angle === 'holiday' || angle !== ideas.at(-1)?.angle;
    const fresh = anglesFor(input, outline).filter(isFresh);
    const isDue = (angle: Angle) =>
      angle === input.sellingAngle &&
      !ideas.slice(1 - SELLING_ANGLE_EVERY).some((idea) => idea.angle === angle);
    const angle = fresh.find((one) => one === 'holiday' || isDue(one)) ?? fresh[0] ?? main;
    ideas.push({ angle, gist: '', variant: ideas.filter((idea) => idea.angle === angle).length });
  }
  return ideas.slice(earlier.length);
}

/** The writer that needs no model: the user's own statements, tidied, between lines written in advance. */
export const templateWriter: Writer = {
  read: async ({ brief }) => warmUp().then(() => readTopics(brief)),
  plan: async (input, outlines, earlier) => plan(input, outlines, earlier),
  write: async (input, assignments, memory) => {
    await warmUp();
    const outcomes: (Draft | Refusal)[] = [];
    for (const assignment of assignments) {
      await yieldToEventLoop();
      const written = writeIdea(input, await withWordsRead(input, assignment), memory);
      if ('wordings' in written) for (const { network, text } of written.wordings) memory.add(network, text);
      outcomes.push(written);
    }
    return outcomes;
  },
  revise: async (input, revision, memory) => {
    await warmUp();
    const assignment = revision.assignment && (await withWordsRead(input, revision.assignment));
    return revise(input, { ...revision, ...(assignment && { assignment }) }, memory);
  },
};

/** The brief's topics, or none if the templates cannot tell what it asks for. */
export function readIfClear(input: WriterInput): Promise<Topic[]> {
  return templateWriter.read(input, []).catch((error: unknown) => {
    if (error instanceof AppError) return [];
    throw error;
  });
}
