import type { TextChange } from '../../../contract/runs.ts';
import { checkText } from '../../../domain/networks/check-post.ts';
import { repeatDetector } from '../../../domain/similarity.ts';
import { problemInWords, type Verdict } from '../../../domain/writing/check-answer.ts';
import { givenText, inventions, lapsedFlags } from '../../../domain/writing/check-writing.ts';
import { findFigures, isSame, respell } from '../../../domain/writing/figures.ts';
import { hookOf } from '../../../domain/writing/hooks.ts';
import { commissionFor, type Assignment, type Written } from '../../../domain/writing/idea.ts';
import { withPoster } from '../../../domain/writing/poster-words.ts';
import { LANGUAGE_ORDERS, systemPrompt, TONE_WORDS } from '../../../domain/writing/prompts.ts';
import { dropSentences } from '../../../domain/writing/sentences.ts';
import { templatePost, templateTexts } from '../../../domain/writing/template-post.ts';
import { askModel, type Model } from './ask-model.ts';
import { writePost } from './write-post.ts';

export interface Revision extends Omit<Assignment, 'earlier' | 'isRepeat'> {
  text: string;
  /** Whether a person has changed the text since it was written. */
  edited: boolean;
  /** The run's other posts on this network. */
  others: string[];
  change: TextChange;
}

type Task = Revision & Assignment;

const SHORTER = 0.75;
const MAX_TOKENS = 1500;
const NEEDS_MODEL =
  'Rewording text that the templates did not write needs an AI model. Whoever runs this site can connect one.';

/** The post after the change, or the reason why it stays as it is. Throws `ModelDown`. */
export async function revise(model: Model | undefined, revision: Revision): Promise<Written> {
  const { change, text, others, recent } = revision;
  const earlier = change.kind === 'regenerate' ? [text, ...others] : others;
  const { isRepeat } = repeatDetector([...earlier, ...recent]);
  const idea = withPoster(revision, {
    ...revision.idea,
    ...(change.kind === 'tone' && { tone: change.tone }),
    ...(change.kind === 'translate' && { language: change.language }),
  });
  const task = { ...revision, ...commissionFor(revision, idea), idea, earlier, isRepeat };

  if (change.kind === 'regenerate') return writePost(model, task);
  if (model) return reword(model, task);
  const { text: hook } = hookOf(commissionFor(revision, revision.idea), revision.idea);
  const isTemplate = !revision.edited && text.includes(hook);
  if (change.kind === 'shorten') return shortenPlainly(task, isTemplate);
  if (!isTemplate) return { reason: NEEDS_MODEL };
  // A new tone needs a new opening; a translation keeps the one it has.
  const written = templatePost({
    ...task,
    recent: [],
    earlier: change.kind === 'tone' ? [text, ...others] : [],
  });
  return 'text' in written && written.text === text
    ? { reason: 'The post is already in that language.' }
    : written;
}

function shortenPlainly(task: Task, isTemplate: boolean): Written {
  const { text, idea, network, brief } = task;
  const isShortEnough = (shorter: string) => shorter.length <= text.length * SHORTER;
  const forms = isTemplate ? templateTexts(task, idea, network, 0) : [];
  const shorter =
    forms.find((form) => isShortEnough(form) && !task.isRepeat(form)) ??
    dropSentences(text, isShortEnough, [brief.cta, idea.product.name, ...task.facts.details]);
  if (shorter.length >= text.trim().length)
    return { reason: 'Nothing more can be cut without losing a fact.' };
  const invented = task.edited || isTemplate ? [] : inventions(shorter, givenText(task, idea));
  return { idea, text: shorter, flags: [...invented, ...lapsedFlags(shorter, idea)], tries: 1 };
}

function reword(model: Model, task: Task): Promise<Written> {
  const { change, brief, brand, text, idea } = task;
  let order = `Translate this post. ${LANGUAGE_ORDERS[brand.language]}`;
  if (change.kind === 'shorten') order = 'Make this post about half as long, in the language that it is in.';
  if (change.kind === 'tone') order = `Rewrite this post to be ${TONE_WORDS[brief.tone]}.`;
  return askModel(model, {
    system: systemPrompt(task),
    user: `${order} Keep every price, number, date, link and hashtag.\n\n${text}`,
    maxTokens: Math.min(MAX_TOKENS, 100 + text.length),
    idea,
    check: (answer) => checkRewording(answer, task),
  });
}

function checkRewording(answer: string, task: Task): Verdict {
  const { change, idea, network, text: before } = task;
  const figures = findFigures(before);
  const text = respell(answer, figures, { keepDates: change.kind === 'translate' });
  const kept = findFigures(text);
  const lost = figures.find(
    (figure) => figure.kind !== 'number' && !kept.some((other) => isSame(figure, other)),
  );
  const problem =
    problemInWords(text, before, task) ??
    checkText(network, text)[0] ??
    (lost && `It leaves out ${lost.text}.`) ??
    (change.kind === 'shorten' && text.length >= before.length ? 'It is no shorter.' : undefined) ??
    (text === before || task.isRepeat(text) ? 'It repeats an earlier post.' : undefined);
  if (problem) return { problem };
  // What a person typed is given; what the model made up before is still made up.
  const given = `${givenText(task, idea)}\n${task.edited ? before : hookOf(task, idea).text}`;
  return { text, invented: inventions(text, given), flags: lapsedFlags(text, idea) };
}
