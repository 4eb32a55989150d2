import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import { placesIn, withHours } from '../tidy.ts';
import { opensClause, opensCommand } from './clauses.ts';
import { OPENS } from './cues.ts';
import { isPartOfPhrase } from './false-starts.ts';
import {
  ARRIVED,
  AWAITS_MAIN,
  AWAITS_NOUN,
  A_BUSINESS,
  A_SUBJECT,
  A_VENUE,
  A_VERB,
  DETERMINER,
  ENDS_WELL,
  IS_MAIN,
  LABELS_A_SUM,
  LABELS_PRICE,
  NAMES_A_PERSON,
  NAMES_A_TRADE,
  OF_A_PLACE,
  OF_A_TIME,
  OF_PREMISES,
  SIZES,
  SURELY_OPENS,
  TAKES_A_NUMBER,
} from './joints.ts';
import { endsPrice, PRICE_FIRST } from './price-ends.ts';
import { AN_AUDIENCE, CARRIES_ON, LEAVES_OPEN, NOT_A_NAME, ONLY_LEADS } from './vocabulary.ts';
import { holds, plainOf, wordsIn, type Word } from './words.ts';

/** One statement of a brief, as typed. */
export interface Piece {
  text: string;
  /** Counts the brief's lines. */
  line: number;
  /** The user ended it, with a comma, a full stop or a new line. */
  isClosed: boolean;
}

function isLeftOpen(said: Word[]): boolean {
  const { plain = '' } = said.at(-1) ?? {};
  const before = plainOf(said.slice(-3));
  if (ENDS_WELL.test(before)) return false;
  return LEAVES_OPEN.test(plain) || AWAITS_NOUN.test(before);
}

/** A place between two words at which a statement might end. */
interface Gap {
  said: Word[];
  next: Word[];
  last: Word;
  word: Word;
  /** The next few words, plain. */
  ahead: string;
  hasComma: boolean;
  carriesOn: boolean;
}

/** Whether a new statement begins at `next`. When unsure, it does not. */
function isBreak(said: Word[], next: Word[], isCareful: boolean): boolean {
  const [last, word] = [said.at(-1), next[0]];
  if (!last || !word || !/^[^(]*[\p{L}\p{N}]/u.test(word.typed)) return false;
  const hasComma = /[,;]$/.test(last.typed);
  if (last.figure && last.figure === word.figure && !hasComma) return false;
  if (last.phrase !== undefined && last.phrase === word.phrase) return false;
  if (!hasComma && placesIn(`${last.plain} ${word.plain}`)[0]?.toLowerCase().endsWith(` ${word.plain}`))
    return false;
  if (last.typed.endsWith(':') && !last.figure)
    return (
      said.length > 1 && said.length <= 8 && !word.figure && next.filter(({ figure }) => figure).length > 1
    );
  const ahead = plainOf(next.slice(0, 7));
  const carriesOn = CARRIES_ON.test(word.plain) && !/^till \d{5}/.test(ahead) && word.phrase === undefined;
  const gap = { said, next, last, word, ahead, hasComma, carriesOn };

  if (/^[a-z]$/.test(word.plain) && /^(?:gate|block|type|class|wing|grade)$/.test(last.plain)) return false;
  if (partsAList(gap)) return true;
  if (isCareful || (last.phrase !== undefined && OF_PREMISES.test(word.plain))) return false;
  const isAfterPrice = endsPrice(said, next);
  if (!hasComma && !isAfterPrice && last.phrase === undefined && isLeftOpen(said))
    return (
      /^(?:now|free|only|all|too|sorry|it)$/.test(last.plain) &&
      (said.length > 1 || last.plain === 'sorry') &&
      (word.figure === 'phone'
        ? last.plain === 'only' && said.length > 2
        : (SURELY_OPENS.test(ahead) && OPENS.test(ahead)) ||
          (last.plain === 'now' &&
            said.length > 4 &&
            !/^(?:we|can|will|you)$/.test(said.at(-2)?.plain ?? '') &&
            opensCommand(said, next)))
    );
  // A condition in Kiswahili waits for its main verb: "ukichukua tano tunakuletea".
  if (said.slice(-4).some(({ plain }) => /^[um]ki[a-z]{3}/.test(plain)) && /^(?:tu|u|ni)[nt]a/.test(ahead))
    return false;
  if (
    AWAITS_MAIN.test(plainOf(said)) &&
    !holds(said, 'phone') &&
    !isAfterPrice &&
    !said.slice(1).some(({ plain }) => IS_MAIN.test(plain))
  )
    return false;
  return opensStatement(gap) ?? (isAfterPrice ? followsPrice(gap) : followsStatement(gap));
}

/** A list of prices or of days is parted at its commas, however carefully it was typed. */
function partsAList({ said, next, word, hasComma, carriesOn }: Gap): boolean {
  if (!hasComma || carriesOn || word.figure || LABELS_PRICE.test(word.plain)) return false;
  const clause = next.slice(0, next.findIndex(({ typed }) => /[,;]$/.test(typed)) + 1 || next.length);
  return (['price', 'day'] as const).some((figure) => holds(said, figure) && holds(clause, figure));
}

/** What the next words show by themselves, if anything. */
function opensStatement({ said, next, last, word, ahead, hasComma }: Gap): boolean | undefined {
  if (word.figure === 'phone' && NAMES_A_PERSON.test(plainOf(said.slice(-3)))) return false;
  if (word.figure === 'phone')
    return (
      last.phrase !== undefined ||
      (!CARRIES_ON.test(next.find(({ figure }) => !figure)?.plain ?? '') &&
        !TAKES_A_NUMBER.test(plainOf(said.slice(-5))))
    );
  // Those who are spoken to open the request: "tenants please store water".
  if (AN_AUDIENCE.test(word.plain) && /^(?:please|kindly)$/.test(next[1]?.plain ?? '') && next.length > 3)
    return said.length > 1 && !/^(?:dear|all|our)$/.test(last.plain);
  if (word.phrase !== undefined)
    return said.length > 1 || hasComma || last.phrase !== undefined || placesIn(last.plain).length > 0;
  if (LABELS_A_SUM.test(word.plain) && next[1]?.figure === 'price' && said.length > 3) return true;
  if (/^(?:transport|installation|parking|wi-fi|fitting) (?:is )?free\b/.test(ahead)) return said.length > 2;
  if (/^we are (?:at|near|opposite|behind|outside|next|inside|located) /.test(ahead) && !last.figure)
    return !ONLY_LEADS.test(last.plain) && !AN_AUDIENCE.test(last.plain);
  if (/^leo (?:tuko|niko|tuna|nina)/.test(ahead)) return said.length > 1;
  if (OPENS.test(ahead) && word.typed !== 'no,') return !isPartOfPhrase(said, ahead, next, hasComma);
  if (!A_SUBJECT.test(ahead)) return opensCommand(said, next) || undefined;
  if (said.every(({ figure, plain }) => figure === 'day' || figure === 'time' || ONLY_LEADS.test(plain)))
    return false;
  if (hasComma) return said.length > 3 || holds(said, 'price');
  // In "the cakes we bake" the subject belongs to what came before.
  const isDescribed =
    said.slice(-3).some(({ plain }) => DETERMINER.test(plain)) &&
    !/(?:\d|\w{3}ed)$/.test(last.plain) &&
    !AN_AUDIENCE.test(last.plain) &&
    !ENDS_WELL.test(plainOf(said.slice(-3))) &&
    !/^(?:we|i) (?:are|am|will|\w+n't)\b/.test(ahead) &&
    !/\b(?:at|near|opposite|behind) (?:the|an?) /.test(plainOf(said.slice(-4)));
  return (
    Boolean(last.figure) ||
    last.phrase !== undefined ||
    (last.plain.endsWith('day') && said.length > 2) ||
    (placesIn(last.plain).length > 0 && said.length === 1) ||
    (said.length > 2 && !isDescribed) ||
    (!isDescribed &&
      (A_BUSINESS.test(last.plain) ||
        (said.length === 2 && /[^s]s$/.test(last.plain) && !AN_AUDIENCE.test(last.plain))))
  );
}

const isNamed = (said: Word[]) => said.some(({ figure, plain }) => !figure && !ONLY_LEADS.test(plain));

function followsPrice({ said, next, word, ahead, hasComma, carriesOn }: Gap): boolean {
  if (/^(?:and|&)$/.test(word.plain))
    return holds(next.slice(2, 6), 'price') && !NOT_A_NAME.test(plainOf(said));
  if (
    /^(?:only (?:this|today|on \w+day)|from \d{1,2}(?::\d\d)?[ap]m|near |opposite |behind |next to )/.test(
      ahead,
    )
  )
    return true;
  if (word.plain === 'with' && holds(next.slice(2, 4), 'price')) return true;
  if (LABELS_PRICE.test(word.plain) && holds(next.slice(1, 3), 'price')) return false;
  return !carriesOn && word.figure !== 'price' && (hasComma || (isNamed(said) && next.length > 1));
}

function followsStatement({ said, next, last, word, ahead, carriesOn }: Gap): boolean {
  const before = plainOf(said);
  if (SIZES.test(ahead)) return !holds(next.slice(0, 6), 'price') || /\bbei\b/.test(ahead);
  if (carriesOn) return false;
  if (/^no [a-z]+s$/.test(before) && !word.figure && !A_VERB.test(word.plain))
    return next.length > 2 && !word.plain.endsWith('ed');
  // The goods are announced, and then priced one by one.
  if (/ (?:in stock|available|zimeland|on offer)$/.test(before) && !holds(said, 'price') && !word.figure)
    return (
      holds(next.slice(1, 4), 'price') && !LABELS_PRICE.test(word.plain) && placesIn(word.plain).length === 0
    );
  // A trade is named, and then its first priced item.
  if (
    NAMES_A_TRADE.test(before) &&
    !word.figure &&
    holds(next.slice(1, 5), 'price') &&
    placesIn(word.plain).length === 0
  )
    return !LABELS_PRICE.test(word.plain);
  if (last.phrase !== undefined && word.figure === 'price')
    return last.plain === 'experience' || last.plain === 'exp';
  if (last.phrase !== undefined)
    return (
      (!A_VERB.test(word.plain) || next[1]?.figure === 'time') &&
      (said.every(({ phrase }) => phrase !== undefined) || next.length > 2)
    );
  if (word.figure) return word.figure === 'price' && last.figure === 'time' && said.length > 3;
  if (/^(?:sizes?|saizi) \d+(?: ?(?:-|to) ?\d+)?$/.test(before))
    return /^(?!bei|price)\p{L}/u.test(word.plain);
  if (
    last.figure === 'phone' ||
    (ARRIVED.test(last.plain) &&
      said.length > 1 &&
      holds(next.slice(1), 'price') &&
      !/^(?:sh|ksh|bei|leo)/.test(ahead))
  )
    return next.length > 1;
  if (last.figure === 'day' || last.figure === 'time') {
    if (opensClause(said, next)) return true;
    if (/^(?:u|ki|i|ya)me[a-z]{3,}wa$/.test(word.plain)) return false;
    const lead = said.findLast(({ figure }) => !figure)?.plain ?? '';
    const describes =
      /^(?:our|the|a|an|have|your|my)$/.test(lead) ||
      (lead === 'for' && last.plain.endsWith('day')) ||
      /['’]?s$/.test(last.plain) ||
      OF_A_TIME.test(word.plain);
    // A place that follows a day is where it happens.
    return (
      isNamed(said) &&
      !describes &&
      next.length > 1 &&
      placesIn(word.plain).length === 0 &&
      !OF_PREMISES.test(next[1]?.plain ?? '')
    );
  }
  if (opensClause(said, next)) return true;
  // After a clause that ends at its place, a noun with a price is an item.
  if (
    next[1]?.figure === 'price' &&
    (/\bat (?:your )?home$/.test(before) || (NOT_A_NAME.test(before) && placesIn(last.plain).length > 0))
  )
    return !LEAVES_OPEN.test(word.plain) && !OF_A_PLACE.test(word.plain) && !LABELS_PRICE.test(word.plain);
  // An address ends its statement: "on Sunday at Mfano Hall | lunch for all".
  return (
    (A_VENUE.test(last.plain) || placesIn(plainOf(said.slice(last.plain === 'town' ? -2 : -1))).length > 0) &&
    next.length > 2 &&
    /^\p{Ll}/u.test(word.typed) &&
    !A_VERB.test(word.plain) &&
    /\b(?:at|in) (?:\S+ ){0,3}\S+$/.test(before) &&
    holds(said, 'day') &&
    placesIn(plainOf(next.slice(0, 2))).length === 0 &&
    !next.slice(0, 3).some(({ plain }) => OF_PREMISES.test(plain) || OF_A_PLACE.test(plain))
  );
}

/** The statements of a message: its lines and sentences, and the parts of those that run on. */
export function split(message: string, saidOn: string): Piece[] {
  return withHours(message)
    .replace(PRICE_FIRST, '$2 $1 $4 $3')
    .split('\n')
    .flatMap((typed, line) =>
      sentencesOf(typed.replace(/^\s*(?:[-*•]|\d{1,2}[.)])\s+/, '')).flatMap((sentence) => {
        const words = wordsIn(sentence, saidOn);
        const isCareful =
          /^\p{Lu}/u.test(sentence) &&
          /[.!?]\s*$/.test(sentence) &&
          NOT_A_NAME.test(sentence.replace(/[!?]/g, '')) &&
          words.length <= 30;
        const pieces: Word[][] = [[]];
        for (const [at, word] of words.entries()) {
          if (isBreak(pieces.at(-1)?.slice(-40) ?? [], words.slice(at, at + 14), isCareful)) pieces.push([]);
          pieces.at(-1)?.push(word);
        }
        return pieces
          .map((piece, at) => {
            const text = piece.map((word) => word.typed).join(' ');
            return {
              text: (at > 0 ? text.replace(/^(?:and|n|na|&) /i, '') : text).replace(/^[,;.]+ ?|[,;]$/g, ''),
              line,
              isClosed: at === pieces.length - 1 || /[,;]$/.test(text),
            };
          })
          .filter(({ text }) => /[\p{L}\p{N}]/u.test(text) && !/^(?:pl[sz]|please|and|n)\W*$/i.test(text));
      }),
    );
}
