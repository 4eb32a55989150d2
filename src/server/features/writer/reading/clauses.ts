import { placesIn } from '../tidy.ts';
import { OF_A_PLACE, OF_PREMISES } from './joints.ts';
import { AN_AUDIENCE, CARRIES_ON, COMMAND, LEAVES_OPEN, mentions, oneOf } from './vocabulary.ts';
import { plainOf, type Word } from './words.ts';

// A statement has one main verb, so a second one shows that another has begun.

const FINITE =
  oneOf(`is are was were will should can has had won't didn't isn't can't cannot remains? starts begins opens closes joins resumes? ends
  shows includes applies broke went arrived failed stays goes go costs ni iko ziko (?:li|i|zi|ya|ki)(?:li|me|ta|na)[a-z]{3,}a`);
const MAKES_A_CLAUSE = oneOf(
  `we i we're i'm it's don't sorry thanks? congratulations samahani pole\\w* asante\\w* tuko niko tupo please kindly must hiring need looking wanted (?:tu|ni)(?:me|na|ta)[a-z]{3,}`,
);
/** What follows these is part of the same statement: "we hope it is". */
const EMBEDS = mentions(
  'hope know note sure think believe say said means? that if when because who which whose what where why how since while until kama kwamba kuwa amba\\w+',
);
const DETERMINER = oneOf('the our my your all some every any these those');
const MODIFIER =
  oneOf(`small big new old best late early correct main first last next normal other same few school phone delivery office
  water power staff bus exam parking registration entry sunday morning evening kcse kcpe term full`);
/** Subjects that open a statement even after one that has no verb. */
const ABOUT_AN_EVENT = oneOf(
  'agenda attendance entry lunch parking transport registration admission food seats slots spaces gates',
);
const ALSO_A_NOUN = oneOf(
  'order book call text pay show check use drop pick share pass visit report contact dial tag save charge store dress walk',
);

const isVerb = ({ plain }: Word) => FINITE.test(plain) || MAKES_A_CLAUSE.test(plain);
const isNoun = (word: Word) =>
  !word.figure &&
  /^[a-z][a-z'-]+$/.test(word.plain) &&
  ![LEAVES_OPEN, CARRIES_ON, FINITE].some((small) => small.test(word.plain));
const hasVerb = (said: Word[]) => said.some(isVerb) || COMMAND.test(said[0]?.plain ?? '');

/** Whether `next` opens with a subject and its verb, after a statement that is whole already. */
export function opensClause(said: Word[], next: Word[]): boolean {
  const [word, last] = [next[0], said.at(-1)];
  if (!word || !last || said.length < 3 || isVerb(last)) return false;
  const isPronoun = /^(?:it|they|he|she|there|this)$/.test(word.plain);
  if (MODIFIER.test(last.plain) && !isPronoun && !DETERMINER.test(word.plain)) return false;
  if (EMBEDS.test(plainOf(said.slice(/^(?:nobody|everything)$/.test(word.plain) ? -2 : -7)))) return false;
  const verbAt = next.findIndex(
    ({ plain }, at) => FINITE.test(plain) || (plain === 'must' && next[at - 1]?.plain.endsWith('s')),
  );
  const subject = next.slice(0, Math.max(0, verbAt));
  // In "viatu ziko air force ni 2k" the name of the goods may be longer than a word.
  if (next[verbAt + 1]?.figure === 'price' && FINITE.test(said.at(-2)?.plain ?? '')) return false;
  const isLed = DETERMINER.test(word.plain) || MODIFIER.test(word.plain);
  const isSubject = isLed
    ? subject.length > 1 &&
      subject.length <= 3 &&
      subject.slice(1).every((each) => isNoun(each) || each.plain === 'number')
    : subject.length === 1 && (isNoun(word) || isPronoun || /^(?:namba|number)$/.test(word.plain));
  if (!isSubject || OF_PREMISES.test(word.plain) || placesIn(word.plain).length > 0) return false;
  if (!isLed && OF_A_PLACE.test(word.plain)) return false;
  return hasVerb(said) || ABOUT_AN_EVENT.test(word.plain) || (isLed && said.some(({ figure }) => figure));
}

/** Whether `next` opens with a command to the reader, such as "show your ID". */
export function opensCommand(said: Word[], [word, object]: Word[]): boolean {
  const last = said.at(-1);
  if (!word || !object || !last || said.length < 2 || !COMMAND.test(word.plain)) return false;
  if (
    COMMAND.test(last.plain) ||
    FINITE.test(object.plain) ||
    /^(?:us|me|help|let|never|always|\w+ly)$/.test(last.plain)
  )
    return false;
  // In "new boarders report" and "winners get" the verb has its subject.
  if (AN_AUDIENCE.test(last.plain) || (last.plain.endsWith('s') && said.length < 4 && !hasVerb(said)))
    return false;
  if (word.plain === 'get' || EMBEDS.test(plainOf(said.slice(-4)))) return false;
  return (
    !ALSO_A_NOUN.test(word.plain) ||
    /^(?:your|us|me|the|a|this|it|now|early|before|when|together|with|by|via|\d\d?|0[17]\d+)$/.test(
      object.plain,
    )
  );
}
