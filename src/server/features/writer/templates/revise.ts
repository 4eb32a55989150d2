import type { WriterInput } from '../../../../domain/writing/idea.ts';
import { dropSentences } from '../../../../domain/writing/sentences.ts';
import { looksSwahili } from '../../../../domain/writing/swahili.ts';
import { TERMS } from '../reading/vocabulary.ts';
import type { Memory, Refusal, Revised, Revision } from '../writer.ts';
import { writeIdea } from './write.ts';

const SHORTER = 0.75;
const NEEDS_MODEL =
  'Rewording what you typed needs an AI, and none is connected. You can still edit the text yourself.';
const ALL_OWN_WORDS =
  'This post is all in your own words, and rewording them needs an AI. You can still edit the text yourself.';

function shorten({ brief }: WriterInput, { text, assignment }: Revision): Revised | Refusal {
  const facts =
    assignment?.topics.flatMap(({ name, details }) => [
      name,
      ...details.filter((detail) => TERMS.test(detail)),
    ]) ?? [];
  const shorter = dropSentences(text, (kept) => kept.length <= text.length * SHORTER, [
    brief.cta,
    ...facts.map((fact) => fact.replace(/\.$/, '')),
  ]);
  return shorter.length < text.trim().length
    ? { text: shorter }
    : { reason: 'Nothing more can be cut without losing a fact.' };
}

export function revise(input: WriterInput, revision: Revision, memory: Memory): Revised | Refusal {
  const { text, network, change, assignment } = revision;
  if (change.kind === 'shorten') return shorten(input, revision);
  if (!assignment) return { reason: NEEDS_MODEL };
  const [{ name }] = assignment.topics;
  const isTranslation = change.kind === 'translate';
  if (isTranslation && change.language === (assignment.language ?? input.brief.language))
    return { reason: 'The post is already in that language.' };
  // The templates translate only their own words, and a message without a name has hardly any.
  if (
    isTranslation &&
    name === '' &&
    change.language !== 'mix' &&
    looksSwahili(text) !== (change.language === 'sw')
  )
    return { reason: ALL_OWN_WORDS };

  const changed = isTranslation ? { language: change.language } : { tone: change.tone };
  // The memory may hold this very post, which any rewording of it resembles.
  const knowsItself = memory.isRepeat(network, text);
  const written = writeIdea(
    input,
    { ...assignment, ...changed, networks: [network] },
    {
      earlier: isTranslation ? [] : [text],
      isRepeat: (_, other) => other === text || (!knowsItself && memory.isRepeat(network, other)),
    },
  );
  if ('reason' in written) return { reason: ALL_OWN_WORDS };
  return { text: written.wordings[0]?.text ?? text, poster: written.poster };
}
