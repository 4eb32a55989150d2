import { fitsPoster, passageOfPoster, posterOfPassage, type PosterWords } from '../posters/design.ts';
import { readPhone } from '../text/phone.ts';
import { wordsOf } from '../text/words.ts';
import { findFigures } from '../writing/figures.ts';
import { applyEdits, sentenceAround, type Edit, type Span } from './passage.ts';
import { locateSums } from './price-owners.ts';
import { withAmount } from './reprice.ts';
import { spellLike } from './shift-days.ts';
import { firstDayOf, isAbsolute, locateParticularDays, spanOf } from './stated-days.ts';

/** Pairing old figures with new ones takes quadratic time, and no poster shows more than this. */
const MOST_FIGURES = 120;

interface Figure extends Span {
  /** The same for every spelling of the figure. */
  key: string;
  /** Rewrites this figure to take the edited text's new value. */
  become: (words: string, key: string) => Edit;
}

function finders(day: string): ((text: string) => Figure[])[] {
  const plain = (kind: string) => (text: string) =>
    findFigures(text)
      .filter((figure) => figure.kind === kind)
      .map(({ at, text: words, key }): Figure => {
        const span = { at, end: at + words.length };
        return { ...span, key: readPhone(words) ?? key, become: (now) => ({ ...span, text: now }) };
      });
  const sums = (text: string) =>
    locateSums(text)
      .filter(({ amount }) => !Number.isNaN(amount))
      .map((sum): Figure => ({
        ...sum,
        key: String(sum.amount),
        become: (_, key) => withAmount(text, sum, Number(key)),
      }));
  const days = (text: string) =>
    locateParticularDays(text, day).map((named): Figure => {
      const first = named.form === 'dated' ? firstDayOf(named.words, day, null) : null;
      return {
        ...spanOf(named),
        key: [first, named.date].filter(Boolean).join(' '),
        become: (now, key) => ({
          ...spanOf(named),
          text: isAbsolute(named) && !first && !key.includes(' ') ? spellLike(named, key) : now,
        }),
      };
    });
  const tills = (text: string) =>
    plain('number')(text).filter(({ at }) =>
      /\b(?:till|paybill|pochi)\b\D{0,12}$/i.test(text.slice(Math.max(0, at - 20), at)),
    );
  return [sums, days, tills, plain('phone'), plain('percent'), plain('time')];
}

/** The figures that an edit replaced, each with its successor. */
function replaced(before: string, old: Figure[], after: string, now: Figure[]): [Figure, Figure][] {
  const keys = (figures: Figure[]) => figures.map(({ key }) => key).toSorted();
  if (keys(old).join() === keys(now).join() || old.length + now.length > MOST_FIGURES) return [];
  const lead = (text: string, figure: Figure) =>
    wordsOf(text.slice(sentenceAround(text, figure).at, figure.at)).join(' ');
  const gone = old.filter((one) => !now.some(({ key }) => key === one.key));
  const come = now.filter((one) => !old.some(({ key }) => key === one.key));
  return old.flatMap((one, at): [Figure, Figure][] => {
    const alike = now.filter((other) => lead(after, other) === lead(before, one));
    const near = come.filter((other) => lead(after, other).includes(lead(before, one)));
    const successor =
      (alike.length === 1 ? alike[0] : undefined) ??
      (gone.length === come.length ? come[gone.indexOf(one)] : undefined) ??
      (gone.includes(one) ? (old.length === now.length ? now[at] : near[0]) : undefined);
    return successor && successor.key !== one.key ? [[one, successor]] : [];
  });
}

/** Applies an edit's changes of price, date, time or number to a poster's words or to another wording. */
export function carryEdit(before: string, after: string, poster: string, day: string): string {
  if (before === after) return poster;
  const edits = finders(day).flatMap((find) => {
    const now = find(after);
    const pairs = replaced(before, find(before), after, now);
    if (pairs.length === 0) return [];
    return find(poster).flatMap((shown) => {
      // If two products had this figure and only one changed, the poster's words tell which of them it shows.
      const said = new Set(wordsOf(poster));
      const likeness = (text: string, figure: Figure) =>
        wordsOf(text.slice(sentenceAround(text, figure).at, figure.at)).filter((word) => said.has(word))
          .length;
      const kept = Math.max(
        -1,
        ...now.filter(({ key }) => key === shown.key).map((one) => likeness(after, one)),
      );
      const [, successor] =
        pairs.find(([old]) => old.key === shown.key && likeness(before, old) > kept) ?? [];
      return successor ? shown.become(after.slice(successor.at, successor.end), successor.key) : [];
    });
  });
  return applyEdits(poster, edits);
}

/** As `carryEdit`, for a whole poster, which stays as it is if the new words would not fit. */
export function carryToPoster(before: string, after: string, words: PosterWords, day: string): PosterWords {
  const carried = posterOfPassage(carryEdit(before, after, passageOfPoster(words), day));
  return fitsPoster(carried) ? carried : words;
}
