import type { Language } from '../brand.ts';
import { spoken } from './contractions.ts';
import { kindOf } from './facts.ts';
import type { Angle, Commission, Idea } from './idea.ts';
import * as event from './phrases/event-hooks.ts';
import { inLanguage, inTone, interleave, type Line } from './phrases/line.ts';
import { GREETINGS, PHASE_HOOKS } from './phrases/moment-hooks.ts';
import * as goods from './phrases/product-hooks.ts';
import { midSentence } from './mid-sentence.ts';
import { tradeOf } from './trades.ts';

/** An idea before its poster is worded. */
export type Sketch = Omit<Idea, 'poster'>;

/** The opening of a post. */
export interface Hook {
  text: string;
  language: Language;
  namesProduct: boolean;
}

const DETERMINED =
  /^(?:our|the|an?|your|all|this|these)\b(?!-)|^\d+ (?!day|night|week|month|hour|bedroom|seater|piece|litre|kg|inch)|^\p{Lu}\S*['’]s\s/iu;

/** News is a sentence, not a thing, and sells nothing. */
export function isNews({ facts, brief }: Commission): boolean {
  const sells = [facts.subject, ...facts.details].some((clause) => kindOf(clause) === 'deal');
  return !facts.subjectIsThing && brief.postType !== 'event' && !(sells && brief.postType === 'promotional');
}

/** Every line that can open a post with this angle, those closest to the trade and tone first. */
export function linesFor(commission: Commission, idea: Omit<Sketch, 'variant'>): Line[] {
  const { brand, facts } = commission;
  const canName = facts.subjectIsThing || idea.product.name !== facts.subject;
  const usable = allLines(commission, idea).filter(
    (line) =>
      (canName || !line.includes('{it}')) &&
      (brand.name !== '' || !line.includes('{name}')) &&
      (brand.place !== '' || !line.includes('{place}')),
  );
  return usable.length > 0 ? usable : event.NOTICES.any.slice(0, 1);
}

export function hookOf(commission: Commission, idea: Sketch, lines = linesFor(commission, idea)): Hook {
  const line = lines[idea.variant % lines.length] ?? '';
  const { language } = inLanguage(line, commission.brand.language);
  return { text: fill(line, commission, idea), language, namesProduct: line.includes('{it}') };
}

/** The line in the brand's language, with the product and any further values put in. */
export function fill(
  line: Line,
  { brand, brief }: Commission,
  { product }: Pick<Idea, 'product'>,
  more: Record<string, string> = {},
): string {
  const { text, language } = inLanguage(line, brand.language);
  const name = midSentence(product.name);
  const bare = name.replace(/^our /, '');
  const it = language === 'en' ? (DETERMINED.test(name) ? name : `our ${name}`) : bare;
  const values: Record<string, string> = { it, bare, name: brand.name, place: brand.place, ...more };
  return (brief.tone === 'formal' ? text : spoken(text)).replace(
    /\{(\w+)\}/g,
    (_, key: string) => values[key] ?? '',
  );
}

function allLines(
  commission: Commission,
  { angle, product, occasion, phase }: Omit<Sketch, 'variant'>,
): Line[] {
  const { tone, postType } = commission.brief;
  if (occasion && angle === 'holiday') return [GREETINGS[occasion.id]];
  if (phase && phase !== 'remind') return PHASE_HOOKS[phase];
  if (isNews(commission)) return angle === 'offer' ? inTone(event.NOTICES, tone) : [];

  const reminders = phase ? PHASE_HOOKS.remind : [];
  if (postType === 'event') {
    const byAngle = {
      tip: event.EVENT_TIPS,
      question: event.EVENT_QUESTIONS,
      story: event.EVENT_STORIES,
      behind: event.EVENT_BEHIND,
    };
    if (isAside(angle)) return inTone(byAngle[angle], tone);
    return interleave(reminders, inTone(event.INVITATIONS, tone));
  }

  const trade = tradeOf(product.name, commission.brand.sells);
  // A trade's patter is too familiar for a formal page.
  const patter = tone === 'formal' ? undefined : trade;
  if (angle === 'tip') return [...(trade?.tips ?? []), ...goods.TIPS.any];
  if (angle === 'question') return [...(patter?.questions ?? []), ...inTone(goods.QUESTIONS, tone)];
  if (angle === 'story') return [...(patter?.stories ?? []), ...inTone(goods.STORIES, tone)];
  if (angle === 'behind') return inTone(goods.BEHIND, tone);
  const explainers = postType === 'informational' ? inTone(goods.EXPLAINERS, tone) : [];
  const toned = goods.OFFERS[tone] ?? [];
  // A casual page opens with its trade's lines; a funny one must be funny from the first post.
  const closest =
    tone === 'casual'
      ? [...(patter?.offers ?? []), ...toned.slice(0, 3)]
      : interleave(toned.slice(0, 3), patter?.offers ?? []);
  return [
    ...explainers,
    ...interleave(reminders, [...closest, ...interleave(toned.slice(3), goods.OFFERS.any)]),
  ];
}

/** These angles lead with something other than the offer. */
export function isAside(angle: Angle): angle is 'tip' | 'question' | 'story' | 'behind' {
  return angle === 'tip' || angle === 'question' || angle === 'story' || angle === 'behind';
}
