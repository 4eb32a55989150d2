import { locateDays } from '../../../../domain/facts/days.ts';
import { pricesIn } from '../../../../domain/facts/prices.ts';
import { capitalise } from '../../../../domain/text/words.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import type { TopicKind } from '../../../../domain/writing/topic.ts';
import { tidyWords } from '../tidy.ts';
import { asName, isName } from './items.ts';
import type { Part } from './read-offers.ts';
import type { Piece } from './split.ts';
import { asStatement } from './statement.ts';
import { CONTACT, mentions, NOT_A_NAME, startsWith, WHEREABOUTS } from './vocabulary.ts';

/** Opens a statement that makes sense only after the one before it. */
const DEPENDS =
  startsWith(`we it it's they this that these those he she same no not all also and but so or if please kindly thanks? sorry back re-?open\\w*
  register registration deadline entry tickets? rsvp pay paybill till m-pesa account bring carry come theme venue time from at on by until starting
  free cost price late otherwise everyone lipa uki\\w+ usi\\w+ \\d\\S*`);
const OF_ALL = startsWith(`${CONTACT} ${WHEREABOUTS} for_(?:more|enquiries|details) enquiries`);
const A_SCHOOL = mentions(
  'term school academy parents fees uniforms? pupils students wazazi shule karo announcements matangazo',
);

const stated = (kind: TopicKind) => (piece: Piece) =>
  asStatement(piece.text, {
    isOfMoney: kind !== 'advice' && (kind !== 'thanks' || /\braised\b/i.test(piece.text)),
  });

/** Several facts that each stand alone, such as a school's dates. Nothing, if the message is one whole. */
export function readFacts(pieces: Piece[], kind: TopicKind, saidOn: string): Part[] | undefined {
  const isDated = ({ text }: Piece) => locateDays(text, saidOn).length > 0;
  const [first] = pieces;
  const isHeading =
    first &&
    !isDated(first) &&
    (first.text.endsWith(':') || (!NOT_A_NAME.test(first.text) && !/\d/.test(first.text)));
  const isShared = (piece: Piece) =>
    (isHeading && piece === first) ||
    (piece === pieces.at(-1) && /(?:^|\d )(?:\p{Lu}\p{Ll}+ ?){2,5}$/u.test(piece.text)) ||
    OF_ALL.test(tidyWords(piece.text)) ||
    pattern(`^${PHONE}`).test(piece.text);

  const facts: Piece[][] = [];
  for (const piece of pieces.filter((each) => !isShared(each))) {
    const last = facts.at(-1);
    // Only where the user's own punctuation ended the previous statement. A split of ours may be wrong, and its
    // halves would be posted days apart.
    const standsAlone =
      last?.at(-1)?.isClosed !== false &&
      !DEPENDS.test(tidyWords(piece.text)) &&
      piece.text.split(' ').length >= 3;
    if (last && !standsAlone) last.push(piece);
    else facts.push([piece]);
  }
  const dated = facts.filter(([head]) => head && isDated(head)).length;
  const isSchool = kind === 'notice' && A_SCHOOL.test(pieces.map(({ text }) => text).join(' '));
  if (facts.length < 3 || dated < (isSchool ? 2 : 3)) return undefined;
  return facts.map((fact) => {
    const own = pieces.filter((piece) => fact.includes(piece) || isShared(piece));
    return { name: '', price: '', details: own.map(stated(kind)), pieces: own };
  });
}

/** In an introduction, a statement that is only "we are" and a word or two gives a name. */
const withOwnName = (statement: string) =>
  statement.replace(
    /(?<=\b(?:[Ww]e are|I'm|I am|[Tt]his is) )(?!(?:an?|our|my|new|here|back|now|open|in|at|so)\b|.*(?:ed|ing)\b)[a-z]+(?: [a-z]+){0,2}(?=\.?$|,)/,
    (name) => name.split(' ').map(capitalise).join(' '),
  );

const IN_SENTENCES = new Set<TopicKind>(['notice', 'apology', 'thanks', 'introduction']);

/** A few words with no verb make no sentence, so they stay with the statement that they ran on from. */
function withoutScraps(details: string[], pieces: Piece[]): string[] {
  return details.reduce<string[]>((kept, detail, at) => {
    const last = kept.at(-1);
    const isScrap =
      /^\p{L}+(?: \p{L}+)?$/u.test(detail) &&
      !NOT_A_NAME.test(detail) &&
      !/^(?:sorry|thank|asante|pole|samahani|karibu|happy)/i.test(detail) &&
      pieces[at - 1]?.isClosed === false;
    if (!last || !isScrap) return [...kept, detail];
    return kept.with(-1, `${last}, ${tidyWords(pieces[at]?.text ?? '')}`);
  }, []);
}

/** One connected message. An event gets a name when the words before its day are surely one. */
export function readMessage(pieces: Piece[], kind: TopicKind, saidOn: string): Part {
  const details = pieces
    .map(stated(kind))
    .map((said) => (kind === 'introduction' ? withOwnName(said) : said));
  const whole = {
    name: '',
    price: '',
    details: IN_SENTENCES.has(kind) ? withoutScraps(details, pieces) : details,
    pieces,
  };
  const [first = '', ...rest] = whole.details;
  if (kind !== 'event') return whole;
  const at = locateDays(first, saidOn)[0]?.at ?? first.length;
  const lead = /(?:[ ,:-]+(?:on|this|is on|is|from|ni|hii|siku ya))*[ ,:.-]*$/i.exec(
    first.slice(0, at).slice(0, 200),
  );
  const name = first.slice(0, lead?.index);
  if (!isName(name, saidOn) || pricesIn(name).length > 0) return whole;
  const when = first.slice(name.length).replace(/^[ ,:.-]*(?:(?:is|ni|on) )*/i, '');
  return {
    ...whole,
    name: asName(name),
    details: when ? [asStatement(when, { isOfMoney: false }), ...rest] : rest,
  };
}
