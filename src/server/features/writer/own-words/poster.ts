import { dayName } from '../../../../domain/facts/days.ts';
import { MAX_POSTER_WORDS } from '../../../../domain/posters/design.ts';
import { shortDay } from '../../../../domain/time/dates.ts';
import { mainAngle, type WriterInput, type Phase, type PosterCopy } from '../../../../domain/writing/idea.ts';
import type { TopicKind } from '../../../../domain/writing/topic.ts';
import { say, type Line } from '../line.ts';
import { TERMS } from '../reading/vocabulary.ts';
import { openWithCapital } from '../tidy.ts';
import type { Assignment } from '../writer.ts';
import { isContact, isHeading, isTitle } from './body.ts';

const MAX_HEADLINE = 80;
const MAX_DETAIL = 110;
const MAX_PRICE = 40;

const LABELS: Record<TopicKind, Line> = {
  offer: 'On offer | Karibu',
  event: 'You are invited | Umealikwa',
  notice: 'Notice | Tangazo',
  hiring: 'We are hiring | Nafasi ya kazi',
  thanks: 'Thank you | Asanteni',
  apology: 'We are sorry | Samahani',
  introduction: 'Hello | Habari',
  advice: 'Tip | Kidokezo',
};
const PHASE_LABELS: Record<Phase, Line> = {
  tease: 'Coming soon | Hivi karibuni',
  launch: 'It is here | Sasa ni rasmi',
  remind: 'Reminder | Kumbuka',
  'last-call': 'Last call | Mwito wa mwisho',
};
const ASIDE_LABELS: Record<string, Line> = { tip: LABELS.advice, question: 'Over to you | Swali kwako' };

const withoutStop = (statement: string) => statement.replace(/[.:]$/, '');

/** As many of the first statements as there is room for. None is skipped, since the next may lean on it. */
function inBrief(statements: string[]): string {
  const kept = statements.slice(0, 3).map(withoutStop);
  while (kept.join(' · ').length > (kept.length > 1 ? MAX_DETAIL : MAX_POSTER_WORDS.detail)) kept.pop();
  return kept.join(' · ');
}

/** The words for the picture: a name, a label or a whole statement, and never part of one. */
export function posterCopy(
  { brief: { language } }: WriterInput,
  assignment: Assignment,
  opening: string,
): PosterCopy {
  const { topics, angle, phase, turn } = assignment;
  const [{ kind, name, price, date, details }] = topics;
  const blank = { kicker: phase ? say(PHASE_LABELS[phase], language) : '', price: '', detail: '' };
  if (phase === 'tease' && angle !== 'holiday') return { ...blank, headline: opening };
  if (angle === 'holiday') {
    const [headline = '', ...rest] = opening.split(/(?<=[.!])\s/);
    return { ...blank, kicker: '', headline, detail: rest.join(' ') };
  }
  const label = say(LABELS[kind], language);
  const said = details.filter((detail) => !isContact(detail) && !/^karibuni?\W*$/i.test(detail));
  if (topics.length > 1) {
    const heading = said.find(
      (detail) =>
        isHeading(detail) &&
        detail.length <= MAX_HEADLINE &&
        topics.every((topic) => topic.details.includes(detail)),
    );
    return {
      ...blank,
      headline: withoutStop(heading ?? label),
      detail: inBrief(topics.map((topic) => topic.name).filter(Boolean)),
    };
  }

  const day = date && (language === 'sw' ? dayName(date, true).replace(' tarehe', '') : shortDay(date));
  const badge = kind === 'event' ? (day ?? '') : kind === 'offer' && price.length <= MAX_PRICE ? price : '';
  const aside = angle === mainAngle(assignment) ? undefined : ASIDE_LABELS[angle];
  if (aside && name && opening.length <= MAX_DETAIL)
    return {
      kicker: say(aside, language),
      headline: opening,
      // There is no room for the price's terms.
      price: said.some((detail) => TERMS.test(detail)) ? '' : badge,
      detail: openWithCapital(name),
    };
  const kicker =
    blank.kicker ||
    (kind === 'notice' && turn > 0 ? say(PHASE_LABELS.remind, language) : kind === 'offer' ? '' : label);
  if (name)
    return {
      kicker,
      headline: openWithCapital(name),
      price: badge,
      detail: inBrief(said.filter((detail) => !isHeading(detail))),
    };

  // A school's name heads each of its notices, but is not their news.
  const at = kind === 'notice' && said.length > 1 && isTitle(withoutStop(said[0] ?? '')) ? 1 : 0;
  const first = withoutStop(said[at] ?? '');
  const [, thing, sum = ''] = /^([^:]{3,80}): ((?:from )?KES .*)$/.exec(first) ?? [];
  if (kind === 'offer' && thing && badge === '') {
    const isShort = sum.length <= MAX_PRICE;
    return {
      kicker,
      headline: thing,
      price: isShort ? sum : '',
      detail: inBrief([...(isShort ? [] : [sum]), ...said.slice(1)]),
    };
  }
  const isThanked = kind === 'thanks' && /thank|asante|shuk/i.test(details.join());
  const leads =
    first !== '' && first.length <= MAX_HEADLINE && !isThanked && kind !== 'hiring' && kind !== 'apology';
  if (!leads) return { ...blank, headline: label, price: badge, detail: inBrief(said) };
  return {
    kicker: kind === 'thanks' ? '' : kicker,
    headline: first,
    price: badge,
    detail: inBrief(said.filter((_, index) => index !== at)),
  };
}
