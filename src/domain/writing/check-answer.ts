import { checkText } from '../networks/check-post.ts';
import { RULES } from '../networks/rules.ts';
import { findHashtags, withoutHashtags, wordsOf } from '../text.ts';
import { avoidedWord, givenText, inventions, lapsedFlags } from './check-writing.ts';
import { opensWithOrderToWrite } from './clauses.ts';
import { suggestHashtags } from './compose.ts';
import { asSentence, kindOf } from './facts.ts';
import { findFigures, isSame, respell } from './figures.ts';
import { callToAction, finishPost } from './finish-post.ts';
import { hookOf } from './hooks.ts';
import type { Assignment, Flag } from './idea.ts';
import { pattern, PRICE } from './patterns.ts';
import { dropSentences } from './sentences.ts';
import { contactLines, productLine, statementsOf } from './statements.ts';
import { looksSwahili } from './swahili.ts';

/** A post that may be shown, with what it made up; or why it may not be. */
export type Verdict = { text: string; invented: Flag[]; flags: Flag[] } | { problem: string };

/** Twice the longest that is asked for. */
const MAX_WORDS = 120;
const PLACEHOLDER =
  /\[[^\]\n]{2,60}\]|\{\{?[a-z_ ]+\}\}?|<[a-z_ ]{3,30}>|\b(?:0?7)?X{3,}\b|@(?:your|business|brand|username)\w*/i;
const ABOUT_THE_TASK =
  /\bas an ai\b|\blanguage model\b|\bi(?:'m| am) (?:sorry|unable)\b|\bi (?:cannot|can't) (?:help|assist|write|create)\b|\b\d+ words\b|\bthis (?:post|tweet|caption) (?:is|uses|aims|invites|highlights)\b|\bwarm and casual\b|\bpolite and formal\b|\bplayful and funny\b|^(?:facts|topic|[ab]|business|sells|customers|voice|title|caption|hashtags):|\b(?:social media|facebook|instagram|twitter) post\b/im;

/** Mends what can be mended in a model's post, and checks the rest. */
export function checkAnswer(answer: string, assignment: Assignment): Verdict {
  const { network, brief, idea, brand } = assignment;
  const seed =
    idea.angle === 'tip' || idea.angle === 'question' || idea.angle === 'holiday'
      ? hookOf(assignment, idea).text
      : '';
  const given = `${givenText(assignment, idea)}\n${seed}`;
  const tags = findHashtags(answer);
  const words = withoutCommentary(answer, given)
    .replace(/^@\w+[,:]? /, (handle) => (given.includes(handle.trim()) ? handle : ''))
    .replace(/(?:\s*#[\p{L}\p{N}_]+)+\s*$/u, '');
  const spelt = respell(words, findFigures(given), { keepDates: brand.language === 'sw' });
  const unfit = problemInWords(spelt, given, assignment);
  if (unfit) return { problem: unfit };

  const finish = (kept: string) => {
    // The poster asks the question, so the post must too.
    const question = idea.angle === 'question' && seed.includes('?') && !kept.includes('?') ? [seed] : [];
    const body = [...question, kept, ...missingFacts(kept, assignment)].join('\n\n');
    const suggested = [...suggestHashtags(assignment, idea), ...tags].filter(
      (tag) => !avoidedWord(tag, assignment),
    );
    const room = Math.max(0, RULES[network].advisedHashtags - findHashtags(kept).length);
    return finishPost(
      network,
      body,
      { ...brief, cta: callToAction(assignment, idea, body) },
      suggested.slice(0, room),
    );
  };
  const isShortEnough = (shorter: string) =>
    wordsOf(shorter).length <= MAX_WORDS && checkText(network, finish(shorter)).length === 0;
  const text = finish(dropSentences(spelt, isShortEnough, []));
  const [problem] = checkText(network, text);
  if (problem) return { problem };
  if (assignment.isRepeat(text)) return { problem: 'It repeats an earlier post.' };
  return { text, invented: inventions(text, given), flags: lapsedFlags(text, idea) };
}

// Models like to explain their post in a paragraph after it.
function withoutCommentary(answer: string, given: string): string {
  const isCommentary = (paragraph: string) => {
    const found = ABOUT_THE_TASK.exec(paragraph)?.[0];
    return found !== undefined && !given.includes(found);
  };
  return answer
    .split('\n\n')
    .filter((paragraph, at) => at === 0 || !isCommentary(paragraph))
    .join('\n\n');
}

/** What rules out a text whatever its figures are. */
export function problemInWords(text: string, given: string, assignment: Assignment): string | undefined {
  const stray = (found: string | undefined) => (found && !given.includes(found) ? found : undefined);
  const placeholder = stray(PLACEHOLDER.exec(text)?.[0]);
  if (placeholder) return `It holds a placeholder, ${placeholder}.`;
  if (stray(ABOUT_THE_TASK.exec(text)?.[0]) || opensWithOrderToWrite(text))
    return 'It talks about the task instead of being the post.';
  if (wordsOf(withoutHashtags(text)).length < 3) return 'It has too few words.';
  const avoided = avoidedWord(text, assignment);
  if (avoided) return `It uses "${avoided}", a word to avoid.`;
  return assignment.brand.language === 'sw' && !looksSwahili(text) ? 'It is not in Kiswahili.' : undefined;
}

// An offer or an invitation is no use without its figures, so those left out are added in the user's words.
function missingFacts(text: string, assignment: Assignment): string[] {
  const { idea, network } = assignment;
  if (idea.angle === 'holiday' || idea.phase === 'tease') return [];
  const present = findFigures(text);
  const lacks = (statement: string) =>
    findFigures(statement).some((figure) => !present.some((other) => isSame(figure, other)));
  const words = new Set(wordsOf(text));
  const mentions = (statement: string) =>
    wordsOf(statement).some((word) => word.length > 3 && words.has(word));

  const { price, details } = statementsOf(assignment, idea);
  const named = mentions(idea.product.name) && !lacks(idea.product.name);
  // Any other post need only say what it is about.
  if (idea.angle !== 'offer' && idea.angle !== 'event')
    return named ? [] : [asSentence(productLine(assignment, idea, { named, turn: idea.variant }))];
  const { reach } = contactLines(assignment, idea, network, idea.variant);
  // With no currency, "600 per tray" can come back as "600 eggs".
  const lacksPrice = lacks(price) || (!pattern(PRICE).test(price) && !text.includes(price));
  const facts = [
    lacksPrice || !named ? productLine(assignment, idea, { named, turn: idea.variant }) : '',
    ...details.filter((detail) => lacks(detail) || (kindOf(detail) !== 'other' && !mentions(detail))),
    lacks(assignment.brand.whatsapp) ? reach : '',
  ].filter(Boolean);
  return facts.length > 0 ? [facts.map(asSentence).join(' ')] : [];
}
