import { checkText } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { finishPost } from '../../../domain/writing/finish-post.ts';
import { unwrapAnswer } from '../../../domain/writing/unwrap.ts';
import { storable } from '../../infra/http/storable-text.ts';
import type { TextModel } from '../../integrations/ai/text-model.ts';
import type { Assignment, Writer } from './writer.ts';

const TRIES = 3;
const PLACEHOLDER = /\[[^\]\n]{2,40}\]|\{\{?[a-z_ ]+\}\}?/i;

const SYSTEM = [
  'You write social media posts for small businesses and creators in Kenya.',
  'Answer with the text of one post and nothing else: no introduction, quotation marks, markdown or placeholders.',
  'Use only the facts given. Copy prices, numbers, dates and links exactly, and invent none.',
  'Write in the language of the request.',
].join(' ');

const ANGLES = [
  'State the offer plainly.',
  'Open with a question to the reader.',
  'Describe an everyday moment in which it helps.',
  'Say who it is for.',
  'Write it as a friendly reminder.',
  'Invite the reader to share it with someone.',
];

/** Asks the model, checks its answer, and asks again with the reason. Nothing unchecked leaves here. */
export function modelWriter(model: Pick<TextModel, 'complete'>): Writer {
  return async (assignment) => {
    let problem: string | undefined;
    for (let tried = 0; tried < TRIES; tried += 1) {
      const answer = await model.complete({ system: SYSTEM, user: prompt(assignment, problem) });
      const body = answer.whole ? unwrapAnswer(storable(answer.text)) : undefined;
      const text = body && finishPost(assignment.network, body, assignment.brief);
      problem = text ? problemWith(assignment, text) : 'The answer was empty or cut off.';
      if (text && !problem) return { text };
    }
    return { shortfall: `The AI model gave no usable post in ${TRIES} tries. ${problem}` };
  };
}

function prompt({ network, brief, position }: Assignment, lastProblem: string | undefined): string {
  const { maxLength, advisedHashtags } = RULES[network];
  return [
    `Write one ${brief.tone} ${brief.postType} post for ${NETWORK_NAMES[network].card}.`,
    `Keep it under ${Math.min(600, Math.round(maxLength * 0.7))} characters, with at most ${advisedHashtags} hashtags.`,
    ANGLES[position % ANGLES.length],
    brief.cta && `End with this call to action: ${brief.cta}`,
    lastProblem && `Your last answer could not be used. ${lastProblem}`,
    `The request: ${brief.instruction}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function problemWith({ network, brief, isRepeat }: Assignment, text: string): string | undefined {
  const placeholder = PLACEHOLDER.exec(text)?.[0];
  if (placeholder && !`${brief.instruction} ${brief.cta}`.includes(placeholder))
    return `It holds a placeholder, ${placeholder}.`;
  return checkText(network, text)[0] ?? (isRepeat(text) ? 'It repeats an earlier post.' : undefined);
}
