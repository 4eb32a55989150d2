import type { Brief } from '../brief.ts';
import { toHashtag } from '../hashtags.ts';
import { checkText } from '../networks/check-post.ts';
import { NETWORKS, type Network } from '../networks/network.ts';
import { RULES } from '../networks/rules.ts';
import { shorten } from '../networks/shorten.ts';
import { capitalise } from '../text.ts';
import { asSentence, midSentence, type Facts } from './facts.ts';
import { ctaOf, finishPost } from './finish-post.ts';
import { CLOSERS, OPENERS } from './phrases.ts';

const SHORT_FORM_LIMIT = 500;

/** Every post that the templates can make of a request, neighbours least alike.  */
export function* templatePosts(network: Network, brief: Brief, facts: Facts): Generator<string> {
  const openers = OPENERS[brief.postType][brief.tone].filter(
    (opener) => facts.subjectIsThing || !opener.includes('{it}'),
  );
  const closers = CLOSERS[brief.tone];
  const shift = NETWORKS.indexOf(network);

  for (let round = 0; round < closers.length; round += 1) {
    for (let turn = 0; turn < openers.length; turn += 1) {
      const opener = openers[(turn + shift) % openers.length] ?? '';
      const closer = closers[(turn + round + 2 * shift) % closers.length] ?? '';
      const post = compose(network, brief, facts, {
        opener,
        closer,
        listed: (turn + round) % 2 === shift % 2,
      });
      yield post;
    }
  }
}

function compose(
  network: Network,
  brief: Brief,
  facts: Facts,
  style: { opener: string; closer: string; listed: boolean },
): string {
  const isShortForm = RULES[network].maxLength < SHORT_FORM_LIMIT;
  const opener = style.opener.replace('{it}', () => midSentence(facts.subject));
  const allFacts = statements(facts, false);
  const lines = statements(facts, style.opener.includes('{it}'));
  const bullet = brief.tone === 'formal' ? '•' : '👉';
  const body =
    style.listed && !isShortForm && lines.length > 1
      ? lines.map((line) => `${bullet} ${line.replace(/\.$/, '')}`).join('\n')
      : lines.join(' ');

  const fullestFirst = [[opener, body, style.closer], [opener, body], [allFacts.join(' ')]];
  for (const parts of fullestFirst) {
    const post = finishPost(
      network,
      parts.filter(Boolean).join(isShortForm ? ' ' : '\n\n'),
      brief,
      suggestHashtags(facts),
    );
    if (checkText(network, post).length === 0) return post;
  }
  const ending = `\n\n${ctaOf(brief)}`;
  return `${shorten(network, allFacts.join(' '), RULES[network].measure(ending))}${ending}`;
}

function statements({ subject, price, details }: Facts, subjectIsSaid: boolean): string[] {
  const lead = subjectIsSaid
    ? price
    : [subject, price].filter(Boolean).join(/[!?]$/.test(subject) ? ' ' : ': ');
  return [...(lead ? [lead] : []), ...details].map(asSentence);
}

function suggestHashtags({ subject, subjectIsThing, details }: Facts): string[] {
  const words = subject.split(/\s+/).filter((word) => !/^(?:our|the|a|an)$/i.test(word));
  const things = subjectIsThing && words.length <= 3 ? [words.join(' ')] : [];
  const places = [subject, ...details].flatMap(
    (clause) => /\b(?:in|across|around) (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)/u.exec(clause)?.[1] ?? [],
  );
  return [...things, ...places].flatMap((keyword) => toHashtag(capitalise(keyword)) ?? []);
}
