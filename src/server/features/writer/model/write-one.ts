import { z } from 'zod';
import { inputForIdea, mainAngle, type WriterInput } from '../../../../domain/writing/idea.ts';
import { unwrapAnswer } from '../../../../domain/writing/unwrap.ts';
import type { Assignment, Memory } from '../writer.ts';
import { ask, looseText, type Model } from './ask.ts';
import { draftFrom, type Answer, type Outcome } from './draft.ts';
import { hasFacts } from './lay-out.ts';
import { needsLeadIn, withOwnWords, writeLeadIn } from './lead-in.ts';
import { manner, orderFor } from './orders.ts';
import { lines, noteOf, quotedNote, retryNote, TOKENS_PER_WORDING, TRIES, withExamples } from './prompts.ts';

/** A small model writes one post at a time, and never retells the user's statements, since it turns their meaning. */
export async function writeOne(
  model: Model,
  whole: WriterInput,
  given: Assignment,
  memory: Memory,
): Promise<Outcome> {
  const input = inputForIdea(whole, given);
  const { topics, phase, occasion } = given;
  const showsFacts = hasFacts(given) && topics[0].kind !== 'advice' && phase !== 'tease' && !occasion;
  return (showsFacts ? writeAboveFacts : writeWhole)(model, input, given, memory);
}

/** If the model finds no lead-in, the statements still make a post. */
async function writeAboveFacts(
  model: Model,
  input: WriterInput,
  given: Assignment,
  memory: Memory,
): Promise<Outcome> {
  const plain = { ...given, angle: mainAngle(given) };
  let problem = '';
  for (let tries = 1; tries <= TRIES && needsLeadIn(given); tries += 1) {
    // A tip or a question gets one try. After that, the plain offer is written instead.
    const assignment = tries === 1 ? given : plain;
    const outcome = await writeLeadIn(model, input, assignment, memory, problem);
    if (!('problem' in outcome)) return outcome;
    problem = assignment.angle === plain.angle ? outcome.problem : '';
  }
  return withOwnWords(input, plain, memory, '');
}

async function writeWhole(
  model: Model,
  input: WriterInput,
  assignment: Assignment,
  memory: Memory,
): Promise<Outcome> {
  let problem = '';
  for (let tries = 1; tries <= TRIES; tries += 1) {
    const answer = await askForText(model, input, assignment, memory, problem);
    const outcome = draftFrom(answer, input, assignment, memory, {
      isLastTry: tries === TRIES,
      opensOnly: false,
    });
    if (!('problem' in outcome)) return outcome;
    problem = outcome.problem;
  }
  return { problem };
}

/** One text, which is then fitted to each network. */
async function askForText(
  model: Model,
  input: WriterInput,
  assignment: Assignment,
  memory: Memory,
  problem: string,
): Promise<Answer> {
  const { json, text } = await ask(model, {
    name: 'post',
    shape: z.object({ text: z.string(), headline: z.string() }),
    system: withExamples(input, memory, 1),
    user: lines(
      quotedNote(assignment.topics.map((topic) => noteOf(topic, true)).join('\n')),
      orderFor(assignment),
      manner(input),
      'Shape: {"text","headline"}. headline: 2 to 6 words for its poster.',
      retryNote(problem),
    ),
    images: await model.look(assignment.photo ? [assignment.photo] : []),
    temperature: problem ? 0.7 : 0.3,
    maxTokens: TOKENS_PER_WORDING[input.brief.language],
  });
  return {
    text: unwrapAnswer(text),
    headline: z.object({ headline: looseText }).safeParse(json).data?.headline,
  };
}
