import { z } from 'zod';
import { commissionFor, mainAngle, type Commission } from '../../../../domain/writing/idea.ts';
import { unwrapAnswer } from '../../../../domain/writing/unwrap.ts';
import type { Assignment, Memory } from '../writer.ts';
import { ask, looseText, type Model } from './ask.ts';
import { draftFrom, type Answer, type Outcome } from './draft.ts';
import { hasFacts, tellsAll } from './lay-out.ts';
import { needsLeadIn, withOwnWords, writeLeadIn } from './lead-in.ts';
import { manner, orderFor } from './orders.ts';
import { lines, noteOf, quotedNote, retryNote, TOKENS_PER_WORDING, TRIES, withExamples } from './prompts.ts';

/** A small model writes one post at a time. If it cannot write it, the user's own statements still make one. */
export async function writeOne(
  model: Model,
  whole: Commission,
  given: Assignment,
  memory: Memory,
): Promise<Outcome> {
  const commission = commissionFor(whole, given);
  const { topics, phase, occasion, turn } = given;
  const showsFacts = hasFacts(given) && topics[0].kind !== 'advice' && phase !== 'tease' && !occasion;
  const isRetold =
    !showsFacts || (turn === 0 && ['thanks', 'apology', 'introduction'].includes(topics[0].kind));
  const plain = showsFacts ? { ...given, angle: mainAngle(given) } : given;
  let problem = '';
  for (let tries = 1; tries <= TRIES && (isRetold || needsLeadIn(given)); tries += 1) {
    const terms = { isLastTry: tries === TRIES, isSmall: true, opensOnly: false };
    // A tip or a question gets one try, and then the plain offer starts afresh.
    const [assignment, reason] =
      tries === 1 ? [given, ''] : [plain, tries === 2 && given.angle !== plain.angle ? '' : problem];
    const outcome = isRetold
      ? draftFrom(
          await askForText(model, commission, given, memory, problem),
          commission,
          given,
          memory,
          terms,
        )
      : await writeLeadIn(model, commission, assignment, memory, reason);
    if (!('problem' in outcome)) return outcome;
    problem = outcome.problem;
  }
  return showsFacts ? withOwnWords(commission, plain, memory, '') : { problem };
}

/** One text, which is then fitted to each network. */
async function askForText(
  model: Model,
  commission: Commission,
  assignment: Assignment,
  memory: Memory,
  problem: string,
): Promise<Answer> {
  const hasHeadline = !tellsAll(assignment);
  const { json, text } = await ask(model, {
    name: 'post',
    shape: z.object({ text: z.string(), ...(hasHeadline && { headline: z.string() }) }),
    system: withExamples(commission, memory, 1),
    user: lines(
      quotedNote(assignment.topics.map((topic) => noteOf(topic, true)).join('\n')),
      orderFor(assignment),
      manner(commission),
      hasHeadline ? 'Shape: {"text","headline"}. headline: 2 to 6 words for its poster.' : 'Shape: {"text"}',
      retryNote(problem),
    ),
    images: await model.look(assignment.photo ? [assignment.photo] : []),
    temperature: problem ? 0.7 : 0.3,
    maxTokens: TOKENS_PER_WORDING[commission.brief.language],
  });
  return {
    text: unwrapAnswer(text),
    headline: z.object({ headline: looseText }).safeParse(json).data?.headline,
  };
}
