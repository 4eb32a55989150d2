import { withoutHashtags, wordsOf, TAG_WORD } from '../text/words.ts';
import { avoidedWord, inventions } from './check-writing.ts';
import { findFigures, respell } from './figures.ts';
import type { WriterInput } from './idea.ts';
import { sentencesOf } from './sentences.ts';
import { looksSwahili } from './swahili.ts';
import type { TopicKind } from './topic.ts';

const PLACEHOLDER =
  /\[[^\]\n]{2,60}\]|\{\{?[a-z_ ]+\}\}?|<[a-z_ ]{3,30}>|\b(?:0?7)?X{3,}\b|@(?:your|business|brand|username)\w*/i;
const ABOUT_THE_TASK =
  /\bas an ai\b|\blanguage model\b|\bi(?:'m| am) (?:sorry|unable)\b|\bi (?:cannot|can't) (?:help|assist|write|create)\b|\b\d+ words\b|\bthis (?:post|tweet|caption) (?:is|uses|aims|invites|highlights)\b|\bwarm and casual\b|\bpolite and formal\b|\bplayful and funny\b|^(?:facts|topic|[ab]|business|sells|customers|voice|title|caption|hashtags):|\b(?:social media|facebook|instagram|twitter) post\b/im;

const ORDER =
  /^(?:please )?(?:(?:write|draft|create|(?:ni|uni)?andik(?:a|ie))\b.{0,30}?\b(?:posts?|captions?|adverts?|tangazo|chapisho)|(?:tell|thank|remind|apologi[sz]e to) (?:our|my|the) (?:customers|clients|followers|parents)|tell (?:people|parents|them)|post about|waambie)\b/i;
const TRAILING_HASHTAGS = new RegExp(String.raw`(?:\s{0,3}#${TAG_WORD}){1,30}\s*$`, 'u');
const EMOJI = / ?[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F\u200D]+/gu;

/** Corrects what it can in a model's post, and checks the rest. A sentence that makes something up is left out. */
export function checkAnswer(
  answer: string,
  given: string,
  input: WriterInput,
  kind: TopicKind,
): { text: string } | { problem: string } {
  const words = withoutCommentary(answer, given)
    .replace(/^@\w+[,:]? /, (handle) => (given.includes(handle.trim()) ? handle : ''))
    .replace(TRAILING_HASHTAGS, '');
  const sober = kind === 'apology' ? withoutHashtags(words).replace(EMOJI, '') : words;
  const spelt = respell(sober, findFigures(given), { keepDates: input.brief.language === 'sw' });
  const unfit = problemInWords(spelt, given, input);
  if (unfit) return { problem: unfit };

  const sentences = sentencesOf(spelt);
  const isMadeUp = (sentence: string) => inventions(sentence, given).length > 0;
  const kept = sentences.map((sentence) =>
    isMadeUp(sentence) ? (/\n*$/.exec(sentence)?.[0] ?? '') : sentence,
  );
  const text = kept
    .join('')
    .replace(/ +\n/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  // The opening and a list's items cannot be removed without breaking the rest.
  const isWhole = sentences.every(
    (sentence, at) => kept[at] === sentence || (at > 0 && !/^\d{1,2}[.)] /.test(sentence)),
  );
  if (isWhole && text.length * 2 >= spelt.length && !isMadeUp(text)) return { text };
  return { problem: `It made up: ${inventions(spelt, given).join(', ')}. Leave that out.` };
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

/** A reason to reject a text that has nothing to do with its figures. */
export function problemInWords(text: string, given: string, input: WriterInput): string | undefined {
  const stray = (found: string | undefined) => (found && !given.includes(found) ? found : undefined);
  const placeholder = stray(PLACEHOLDER.exec(text)?.[0]);
  if (placeholder) return `It holds a placeholder, ${placeholder}.`;
  if (stray(ABOUT_THE_TASK.exec(text)?.[0]) || ORDER.test(text))
    return 'It talks about the task instead of being the post.';
  if (wordsOf(withoutHashtags(text)).length < 3) return 'It has too few words.';
  const avoided = avoidedWord(text, input, [given]);
  if (avoided) return `It uses "${avoided}", a word to avoid.`;
  return input.brief.language === 'sw' && !looksSwahili(text) ? 'It is not in Kiswahili.' : undefined;
}
