import { pattern } from '../../../../domain/writing/patterns.ts';
import { placesIn } from '../tidy.ts';
import { AN_AUDIENCE, AUDIENCE, NOT_A_NAME, oneOf, ONLY_LEADS, ROLE, startsWith } from './vocabulary.ts';
import { plainOf, type Word } from './words.ts';

const COMES_FREE = oneOf('delivery entry is performers ladies kids replace');
const TAKES_AN_ADVERB = oneOf('come welcome pay call \\w+cheki us me');
const A_VERB = startsWith(
  `(?:tu|ni)(?:me|na|ta)\\w+ hatu\\w+ (?:u|m)ki\\w+ usi\\w+ lipa join come bring carry must re-?opens? couldn't`,
);
const ENDS_A_NAME = startsWith(
  'deliver(?:y|ies) tickets entry viewing deposit salary theme deadline venue location located',
);
const A_GROUP = pattern(`^(?:${ROLE}s|applicants|candidates|${AUDIENCE})$`);
const DESCRIBES = oneOf('late early home cash full delayed bird fake');

/** Some opening words also end a name ("pizza delivery") or follow a subject ("bakers must have"). */
export function isPartOfPhrase(said: Word[], ahead: string, next: Word[], hasComma: boolean): boolean {
  const { plain: last = '', figure, phrase } = said.at(-1) ?? {};
  const hasFigure = said.some((word) => word.figure);
  if (hasComma) return said.length === 1 && !figure;
  if (/^(?:shop|stall) /.test(ahead) && /^(?:floor|plaza|mall|towers|house|building|market)$/.test(last))
    return true;
  if (ahead.startsWith('till') && last === 'm-pesa') return true;
  if (ahead.startsWith('deliveries') && !figure && /^\d+$/.test(last)) return true;
  if (ahead.startsWith('happy')) return said.some(({ plain }) => plain.startsWith('wish'));
  if (ahead.startsWith('free ') && (COMES_FREE.test(last) || placesIn(next[1]?.plain ?? '').length > 0))
    return true;
  if (figure || phrase !== undefined)
    return (
      !ahead.startsWith('deposit') &&
      said.every((word) => word.figure === 'day' || ONLY_LEADS.test(word.plain))
    );
  if (/^(?:wanted|needed|required)$/.test(last)) return false;
  if (ahead.startsWith('ready') && said.length <= 2) return true;
  // In "we will refund delivery fee" the verb still lacks its object.
  if (/^(?:will|to|can|not|don't|won't|we)$/.test(said.at(-2)?.plain ?? '') && ENDS_A_NAME.test(ahead))
    return true;
  if (AN_AUDIENCE.test(last) && /^(?:please|kindly)/.test(ahead) && said.length === 1) return true;
  if (/^(?:back|dm|inbox)/.test(ahead)) return TAKES_AN_ADVERB.test(last);
  if (/^(?:please|kindly|tafadhali)$/.test(ahead) || (last === 'wote' && ahead.startsWith('karibuni')))
    return true;

  // A greeting or a subject belongs to the verb that follows it.
  if (A_VERB.test(ahead) && (said.length < 3 || (AN_AUDIENCE.test(last) && !/^(?:tu|ni)/.test(ahead))))
    return true;
  if (/^(?:come|couldn't)/.test(ahead))
    return !hasFigure && last.endsWith('s') && said.length < 6 && !NOT_A_NAME.test(plainOf(said));
  if (/^(?:must|re-?open)/.test(ahead)) return A_GROUP.test(last) || (!hasFigure && said.length < 4);
  if (ENDS_A_NAME.test(ahead))
    return (
      next.length === 1 ||
      (/^(?:we|i|they)$/.test(next[1]?.plain ?? '') && ahead.startsWith('tickets')) ||
      (!hasFigure && said.length < 3) ||
      DESCRIBES.test(last)
    );
  return said.length === 1 && !/^(?:call|whatsapp|piga|tuko|tupo)\b/.test(ahead);
}
