import { z } from 'zod';
import { problemInWords } from '../../../../domain/writing/check-answer.ts';
import { givenText, inventions } from '../../../../domain/writing/check-writing.ts';
import { findFigures, isSame, respell } from '../../../../domain/writing/figures.ts';
import { inputForIdea, type WriterInput } from '../../../../domain/writing/idea.ts';
import { plainText, unwrapAnswer } from '../../../../domain/writing/unwrap.ts';
import { checkWithLink } from '../check-with-link.ts';
import type { Memory, Refusal, Revised, Revision } from '../writer.ts';
import { ask, looseText, type Model } from './ask.ts';
import { gaveUp, LANGUAGE_ORDERS, lines, retryNote, systemPrompt, TONE_WORDS, TRIES } from './prompts.ts';

const MAX_TOKENS = 1500;

export async function reviseText(
  model: Model,
  whole: WriterInput,
  revision: Revision,
  memory: Memory,
): Promise<Revised | Refusal> {
  const { change, text: before, assignment, network } = revision;
  const input = inputForIdea(whole, {
    ...assignment,
    ...(change.kind === 'translate' && { language: change.language }),
  });
  let order = 'Make this post about half as long, in the language that it is in.';
  if (change.kind === 'translate') order = `Translate this post. ${LANGUAGE_ORDERS[change.language]}`;
  if (change.kind === 'tone')
    order = `Rewrite this post to be ${TONE_WORDS[change.tone]}, in the language that it is in.`;

  let problem = '';
  for (let tries = 0; tries < TRIES; tries += 1) {
    const answer = await ask(model, {
      name: 'post',
      shape: z.object({ text: z.string() }),
      system: systemPrompt(input),
      user: lines(
        JSON.stringify({ text: before }),
        `${order} Keep every price, number, date, link and hashtag. Shape: {"text"}`,
        retryNote(problem),
      ),
      maxTokens: Math.min(MAX_TOKENS, 100 + before.length),
    });
    const said = z.object({ text: looseText }).safeParse(answer.json).data?.text;
    const words = said ? plainText(said, before) : (unwrapAnswer(answer.text, before) ?? '');
    const text = respell(words, findFigures(before), { keepDates: change.kind === 'translate' });
    problem =
      problemWith(text, revision, input) ??
      (memory.isRepeat(network, text) ? 'It repeats an earlier post.' : '');
    if (!problem) return { text };
  }
  return gaveUp(problem);
}

function problemWith(
  text: string,
  { text: before, change, network }: Revision,
  input: WriterInput,
): string | undefined {
  if (!text) return 'The answer was empty or cut off.';
  const kept = findFigures(text);
  const lost = findFigures(before).find(
    (figure) => figure.kind !== 'number' && !kept.some((other) => isSame(figure, other)),
  );
  const invented = inventions(text, givenText(input, [before]));
  if (lost) return `It leaves out ${lost.text}.`;
  if (invented.length > 0) return `It made up: ${invented.join(', ')}. Leave that out.`;
  if (change.kind === 'shorten' && text.length >= before.length) return 'It is no shorter.';
  if (text === before) return 'It is unchanged.';
  return problemInWords(text, before, input) ?? checkWithLink(input.brief, network, text)[0];
}
