import type { Verdict } from '../../../domain/writing/check-answer.ts';
import type { Idea, Written } from '../../../domain/writing/idea.ts';
import { unwrapAnswer } from '../../../domain/writing/unwrap.ts';
import { storable } from '../../infra/http/storable-text.ts';
import type { TextModel } from '../../integrations/ai/text-model.ts';

export type Model = Pick<TextModel, 'complete'>;

const TRIES = 3;

interface Question {
  system: string;
  user: string;
  maxTokens: number;
  idea: Idea;
  check: (answer: string) => Verdict;
}

/** Asks, checks, and asks again with the reason. If every usable answer made something up, the least bad is flagged. */
export async function askModel(
  model: Model,
  { system, user, maxTokens, idea, check }: Question,
): Promise<Written> {
  let best: Exclude<Verdict, { problem: string }> | undefined;
  let problem = '';
  let tries = 0;
  while (tries < TRIES && best?.invented.length !== 0) {
    tries += 1;
    const again = problem && `Your last answer could not be used. ${problem}\n`;
    const answer = await model.complete({ system, user: `${again}${user}`, maxTokens });
    const body = answer.whole ? unwrapAnswer(storable(answer.text)) : undefined;
    const verdict = body ? check(body) : { problem: 'The answer was empty or cut off.' };
    if ('problem' in verdict) problem = verdict.problem;
    else {
      problem = `It made up: ${verdict.invented.map(({ text }) => text).join(', ')}. Leave that out.`;
      if (!best || verdict.invented.length < best.invented.length) best = verdict;
    }
  }
  if (!best) return { reason: `The AI model gave no usable post in ${TRIES} tries. ${problem}` };
  return { idea, text: best.text, flags: [...best.invented, ...best.flags], tries };
}
