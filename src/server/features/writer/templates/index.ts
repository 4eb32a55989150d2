import { setImmediate as breathe } from 'node:timers/promises';
import {
  mainAngle,
  type Angle,
  type Commission,
  type Idea,
  type Slot,
} from '../../../../domain/writing/idea.ts';
import { readTopics } from '../reading/read.ts';
import { withWordsRead } from '../reading/unread.ts';
import { warmUp } from '../warm-up.ts';
import type { Draft, Refusal, Writer } from '../writer.ts';
import { anglesFor } from './openings.ts';
import { revise } from './revise.ts';
import { writeIdea } from './write.ts';

function plan(commission: Commission, slots: Slot[], earlier: Idea[]): Idea[] {
  const ideas = [...earlier];
  for (const slot of slots) {
    const main = mainAngle(slot);
    // Topics that take turns would otherwise each give a tip, day after day.
    const isFresh = (angle: Angle) => angle === main || angle === 'holiday' || angle !== ideas.at(-1)?.angle;
    const angle = anglesFor(commission, slot).find(isFresh) ?? main;
    ideas.push({ angle, gist: '', variant: ideas.filter((idea) => idea.angle === angle).length });
  }
  return ideas.slice(earlier.length);
}

/** The writer that needs no model: the user's own statements, tidied, between lines written in advance. */
export const templateWriter: Writer = {
  read: async ({ brief }) => warmUp().then(() => readTopics(brief)),
  plan: async (commission, slots, earlier) => plan(commission, slots, earlier),
  write: async (commission, assignments, memory) => {
    await warmUp();
    const outcomes: (Draft | Refusal)[] = [];
    for (const assignment of assignments) {
      await breathe();
      const written = writeIdea(commission, await withWordsRead(commission, assignment), memory);
      if ('wordings' in written) for (const { network, text } of written.wordings) memory.add(network, text);
      outcomes.push(written);
    }
    return outcomes;
  },
  revise: async (commission, revision, memory) => {
    await warmUp();
    const assignment = revision.assignment && (await withWordsRead(commission, revision.assignment));
    return revise(commission, { ...revision, ...(assignment && { assignment }) }, memory);
  },
};
