import { toHashtag } from '../hashtags.ts';
import { NETWORKS, type Network } from '../networks/network.ts';
import { capitalise } from '../text.ts';
import { asSentence, kindOf, type DetailKind } from './facts.ts';
import { callToAction } from './finish-post.ts';
import { fill, hookOf, isNews, type Hook, type Sketch } from './hooks.ts';
import { ANGLES, type Commission } from './idea.ts';
import * as endings from './phrases/endings.ts';
import { inTone, pick, say } from './phrases/line.ts';
import { hasPrice } from './prices.ts';
import { contactLines, productLine, statementsOf } from './statements.ts';
import { tradeOf } from './trades.ts';

/** A list's mark, and its line. */
type Point = [mark: string, text: string];

const MARKS: Record<DetailKind, string> = { contact: '📲', deal: '🎁', when: '🗓️', where: '📍', other: '✅' };
/** A price would mislead without these. */
const TERMS = /\b(?:minimum|deposit|rent|to let|exclud\w+|plus|extra|terms)\b/i;
const BRIEF_NETWORKS = new Set<Network>(['x', 'tiktok']);

/** The ways to write an idea for a network, fullest first, without the call to action. `spin` varies the wording. */
export function compose(commission: Commission, idea: Sketch, network: Network, spin: number): string[] {
  const { brief, brand } = commission;
  const turn =
    idea.variant + ANGLES.indexOf(idea.angle) + NETWORKS.indexOf(network) + idea.product.name.length + spin;
  const word = (lines: string[]) => fill(pick(lines, turn), commission, idea);
  const hook = hookOf(commission, idea);
  const opening = dress(hook, commission, idea, turn);
  const contact = contactLines(commission, idea, network, turn);
  const { price, details } = statementsOf(commission, idea);
  // "20% off all dresses" needs no "Ask us about our dresses" before it.
  const repeats = (said: string[]) => !price && said.some((detail) => detail.includes(idea.product.name));
  const product = repeats(details) ? '' : productLine(commission, idea, { named: hook.namesProduct, turn });
  const isBrief = BRIEF_NETWORKS.has(network);
  const join = (...parts: string[]) => parts.filter(Boolean).join('\n\n');

  if (idea.phase === 'tease') return [opening];
  if (idea.occasion?.kind === 'holiday' && idea.angle === 'holiday')
    return [
      join(opening, brand.name && asSentence(`${say(endings.WORDS.from, brand.language)} ${brand.name}`)),
    ];

  const isPlain = brief.tone === 'formal' || network === 'youtube';
  const tradeMark = tradeOf(idea.product.name, brand.sells)?.emoji ?? '👉';
  if (idea.angle === 'tip' || idea.angle === 'question') {
    const lead =
      idea.angle === 'question' ? `${opening} ${word(inTone(endings.ANSWER_PROMPTS, brief.tone))}` : opening;
    // An event is no use without its day and place.
    const kept =
      brief.postType === 'event'
        ? details
        : details.filter((detail) => kindOf(detail) !== 'other' || TERMS.test(detail)).slice(0, 3);
    const plain = repeats(kept) ? '' : productLine(commission, idea, { named: false, turn: 1 });
    const aside = (more: string[]) => `${isPlain ? '' : `${tradeMark} `}${prose([plain, ...more])}`;
    return [
      join(lead, aside([...kept, contact.reach])),
      join(lead, aside(kept)),
      join(lead, aside(kept.slice(0, 1))),
      lead,
    ];
  }

  const news = isNews(commission);
  const priced: Point = [hook.namesProduct ? '💰' : tradeMark, product];
  const told = details.map((detail): Point => [markOf(detail), detail]);
  // An invitation says when before it says how much.
  const points = (
    brief.postType === 'event' && hook.namesProduct ? [...told, priced] : [priced, ...told]
  ).filter(([, text]) => text);
  const facts = prose(points.map(([, text]) => text));
  // A post asks for one thing, so a call to action takes the closing line's place.
  const hasCall = callToAction(commission, idea, `${facts} ${contact.reach}`) !== '';
  const closer = hasCall ? '' : word(news ? endings.NOTICE_CLOSERS : inTone(endings.CLOSERS, brief.tone));
  const briefForms = [
    join(opening, facts, prose([contact.reach]) || closer),
    join(opening, facts),
    prose([productLine(commission, idea, { named: false, turn }), ...details]),
  ];
  if (isBrief || news) return briefForms;

  const sells = idea.angle !== 'story' && idea.angle !== 'behind';
  const isListed = sells && points.length > 1 && (network === 'instagram' || turn % 2 === 0);
  const place = opening.includes(brand.place) ? '' : contact.find;
  const ways: Point[] = [
    ['📍', place && isPlain ? `${say(endings.WORDS.findUs, brand.language)} ${place}` : place],
    ['📲', contact.reach],
    ['💳', sells && idea.product.price ? contact.pay : ''],
  ];
  const body = isListed ? list(points, isPlain ? '•' : undefined) : facts;
  return [join(opening, body, list(ways, isPlain ? '' : undefined), closer), ...briefForms];
}

/** The product, the brand and the place, as far as each makes a tag that someone might search for. */
export function suggestHashtags(
  { facts, brand }: Commission,
  { product, occasion, phase }: Sketch,
): string[] {
  const name = product.name.replace(
    /^(?:our|the|an?) |\S*\d\S*(?: day| bedroom)? ?|\s*\(.*\)|\s(?:with|for|and|na)\s.*/gi,
    '',
  );
  // A tease that says "Can you guess?" must not answer in its hashtags.
  const isThing =
    phase !== 'tease' &&
    (facts.subjectIsThing || product.name !== facts.subject) &&
    name.split(' ').length <= 3 &&
    !name.includes(',');
  const town = brand.place.split(',').at(-1)?.trim() ?? '';
  const named = [facts.subject, ...facts.details].flatMap(
    (clause) =>
      /\b(?:[Ii]n|across|around|within) (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)/u.exec(clause)?.[1] ?? [],
  );
  const places = [...(town.split(' ').length <= 2 ? [town] : []), ...named];
  const topic = occasion?.kind === 'holiday' ? occasion.name : isThing ? name : '';
  return [topic, brand.name, ...places].flatMap((keyword) => toHashtag(capitalise(keyword)) ?? []);
}

function dress(hook: Hook, commission: Commission, idea: Sketch, turn: number): string {
  const { brand, brief } = commission;
  if (idea.angle === 'tip') {
    const lead = fill(pick(inTone(endings.TIP_LEADS, brief.tone), turn), commission, idea);
    return `${brief.tone === 'formal' ? '' : '💡 '}${lead} ${hook.text}`;
  }
  if (brand.language !== 'mix' || idea.angle === 'holiday') return hook.text;
  // Sheng dates quickly, so the only slang greetings are the user's own.
  const own = brand.shengWords.map((word) => capitalise(/[!?.]$/.test(word) ? word : `${word}!`));
  const hellos =
    brief.tone === 'formal' ? endings.SWAHILI_HELLOS.slice(0, 1) : [...own, ...endings.SWAHILI_HELLOS];
  const greets = hook.language === 'en' || (own.length > 0 && turn % 3 === 0);
  return greets ? `${pick(hook.language === 'en' ? hellos : own, turn)} ${hook.text}` : hook.text;
}

function markOf(detail: string): string {
  const kind = kindOf(detail);
  return kind === 'other' && hasPrice(detail) ? '💰' : MARKS[kind];
}

function prose(clauses: string[]): string {
  return clauses.filter(Boolean).map(asSentence).join(' ');
}

function list(points: Point[], sameMark: string | undefined): string {
  return points
    .filter(([, text]) => text)
    .map(([mark, text]) => `${sameMark ?? mark} ${asSentence(text).replace(/\.$/, '')}`.trim())
    .join('\n');
}
