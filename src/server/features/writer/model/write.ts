import { z } from 'zod';
import { NETWORK_NAMES, type Network } from '../../../../domain/networks/network.ts';
import { RULES } from '../../../../domain/networks/rules.ts';
import { commissionFor, type Angle, type Commission, type Phase } from '../../../../domain/writing/idea.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import type { TopicKind } from '../../../../domain/writing/topic.ts';
import { unwrapAnswer } from '../../../../domain/writing/unwrap.ts';
import { asOf } from '../days.ts';
import type { Assignment, Draft, Memory, Refusal } from '../writer.ts';
import { ask, looseList, looseText, type Model } from './ask.ts';
import { draftFrom, type Answer } from './draft.ts';
import { LANGUAGE_ORDERS, lines, noteOf, quotedNote, systemPrompt, TONE_WORDS } from './prompts.ts';

const TRIES = 3;
const OPENINGS_SHOWN = 4;
const EXAMPLES_SHOWN = 3;
const EXAMPLE_LENGTH = 300;
// Kiswahili takes about twice the tokens of English.
const TOKENS_PER_WORDING = { en: 220, mix: 260, sw: 420 };

const KIND_ORDERS: Record<TopicKind, string> = {
  offer: 'Rewrite the note as an advert.',
  event: 'Rewrite the note as an invitation.',
  notice: 'Rewrite the note as a clear notice. Sell nothing.',
  hiring: 'Rewrite the note as a job advert.',
  thanks: 'Write the thank-you. Sell nothing.',
  apology: 'Write the apology, soberly, with no emoji. Sell nothing, and promise nothing more.',
  introduction: 'Rewrite the note as an introduction.',
  advice: 'Write the post that the note asks for, with sound, practical advice. Sell nothing.',
};

const OPENING_ORDERS: Partial<Record<TopicKind, string>> = {
  offer: 'that catches the eye of someone who needs this',
  event: 'that invites the reader',
  hiring: 'that calls for applicants',
  notice: 'that says calmly what the news is about',
};

const ANGLE_ORDERS: Partial<Record<Angle, string>> = {
  offer: 'Give one reason to want it',
  tip: 'Give one useful tip',
  question: 'Ask readers one question',
  story: "Describe a moment in the reader's day, quoting nobody",
};

const PHASE_ORDERS: Record<Phase, string> = {
  tease: 'Only hint that something is coming. Give away no price or offer.',
  launch: 'Announce it.',
  remind: 'It is a reminder.',
  'last-call': 'Say that this is the last call.',
};

/** Asks for all the posts in one call, and again for those that fail the checks, with the reasons. */
export async function writeIdeas(
  model: Model,
  commission: Commission,
  given: Assignment[],
  memory: Memory,
): Promise<(Draft | Refusal)[]> {
  const jobs = given.map((assignment) => {
    const [first, ...rest] = assignment.topics;
    const onItsDay = (topic: typeof first) => asOf(topic, commission.brief.day, assignment.day);
    return {
      assignment: { ...assignment, topics: [onItsDay(first), ...rest.map(onItsDay)] } as Assignment,
      problem: '',
      draft: undefined as Draft | undefined,
    };
  });
  for (let tries = 1; tries <= TRIES; tries += 1) {
    const open = jobs.filter(({ draft }) => !draft);
    if (open.length === 0) break;
    const answers = await askForPosts(model, commission, open, memory);
    for (const [at, job] of open.entries()) {
      const outcome = draftFrom(
        answers[at],
        commissionFor(commission, job.assignment),
        job.assignment,
        memory,
        { isLastTry: tries === TRIES, opensOnly: opensOnly(model, job.assignment) },
      );
      if ('problem' in outcome) job.problem = outcome.problem;
      else job.draft = outcome;
      for (const { network, text } of job.draft?.wordings ?? []) memory.add(network, text);
    }
  }
  return jobs.map(
    ({ draft, problem }) =>
      draft ?? { reason: `The AI model gave no usable post in ${TRIES} tries. ${problem}` },
  );
}

interface Job {
  assignment: Assignment;
  problem: string;
}

async function askForPosts(model: Model, whole: Commission, jobs: Job[], memory: Memory): Promise<Answer[]> {
  const commission = commissionFor(whole, jobs[0]?.assignment ?? {});
  const { brief, brand } = commission;
  const networks = model.isSlow ? [] : [...new Set(jobs.flatMap(({ assignment }) => assignment.networks))];
  const keys = networks.length > 0 ? networks : ['text'];
  const post = z.object({
    ...Object.fromEntries(keys.map((key) => [key, z.string()])),
    headline: z.string(),
  });
  const photos = jobs.flatMap(({ assignment }) => assignment.photo ?? []);
  const images = await model.look(photos);
  const examples = [...brand.samplePosts, ...memory.best].slice(0, model.isSlow ? 1 : EXAMPLES_SHOWN);
  const openings = model.isSlow
    ? []
    : [...new Set(memory.earlier.slice(0, 12).map((text) => sentencesOf(text)[0]?.trim().slice(0, 50)))];

  const { json, text } = await ask(model, {
    name: 'posts',
    shape: model.isSlow ? post : z.object({ posts: z.array(post) }),
    system: lines(
      systemPrompt(commission),
      examples.length > 0 &&
        `Posts that did well. Take their style, and none of their facts:\n${examples.map((one) => one.slice(0, EXAMPLE_LENGTH)).join('\n---\n')}`,
    ),
    user: lines(
      ...jobs.map(({ assignment, problem }, at) =>
        lines(
          jobs.length > 1 && `POST ${at + 1}`,
          quotedNote(assignment.topics.map((topic) => noteOf(topic, model.isSlow)).join('\n')),
          images.length === photos.length &&
            assignment.photo &&
            `Attached photo ${photos.indexOf(assignment.photo) + 1} goes with it.`,
          orderFor(assignment, opensOnly(model, assignment)),
          problem && `Your last answer could not be used. ${problem}`,
        ),
      ),
      `Speak as the owner, to readers: ${TONE_WORDS[brief.tone]}. ${LANGUAGE_ORDERS[brief.language]} Add no details, praise or promises of your own. No hashtags.`,
      brief.language === 'mix' &&
        brand.shengWords.length > 0 &&
        `The only Sheng to use: ${brand.shengWords.join(', ')}`,
      openings.length > 0 && `Begin unlike these: ${openings.slice(0, OPENINGS_SHOWN).join(' / ')}`,
      networks.length > 0 && `Word each post for: ${networks.map(lengthOn).join('; ')}.`,
      'headline: 2 to 6 words for its poster.',
      !model.isSlow &&
        `Shape: {"posts":[{${[...keys, 'headline'].map((key) => `"${key}"`).join(',')}}]}, ${jobs.length} in that order.`,
    ),
    images,
    temperature: model.isSlow ? (jobs[0]?.problem ? 0.6 : 0.3) : undefined,
    maxTokens: TOKENS_PER_WORDING[brief.language] * keys.length * jobs.length,
  });

  const answer = z.record(z.string(), looseText);
  const listed = looseList('posts', answer, json);
  if (listed.length > 0 || jobs.length > 1) return listed;
  return [{ text: unwrapAnswer(text) ?? '', ...answer.safeParse(json).data }];
}

function lengthOn(network: Network): string {
  const isShort = RULES[network].maxLength < 500;
  return `${network} (${NETWORK_NAMES[network].post}, under ${isShort ? 30 : 70} words)`;
}

/** A small model loses and garbles facts that it retells, so it writes what leads in to them, and they follow as typed. */
function opensOnly({ isSlow }: Model, { topics }: Assignment): boolean {
  const hasFacts = topics.every(({ name, details }) => name || details.length > 0);
  return (
    isSlow && hasFacts && topics.some(({ kind }) => ['offer', 'event', 'notice', 'hiring'].includes(kind))
  );
}

function orderFor({ topics, angle, gist, turn, phase, occasion }: Assignment, isOpening: boolean): string {
  const [{ kind }] = topics;
  if (occasion) return `Write a short greeting for ${occasion.name}. Leave the note's offer out.`;
  if (phase === 'tease') return PHASE_ORDERS.tease;
  if (gist) {
    const then =
      kind === 'advice'
        ? ''
        : isOpening
          ? ' Nothing else: the note is printed under it.'
          : ' Then give its name and price.';
    return `${ANGLE_ORDERS[angle] ?? ''}, in one or two sentences. The idea: ${gist.replace(/\.?$/, '.')}${then}`;
  }
  if (kind === 'advice') return KIND_ORDERS.advice;
  const when = phase ? PHASE_ORDERS[phase] : turn > 0 && kind !== 'offer' ? PHASE_ORDERS.remind : '';
  if (isOpening)
    return `This note will be posted as it is. ${when} text: one short opening line to go above it, ${OPENING_ORDERS[kind] ?? OPENING_ORDERS.notice}. Under 12 words, with no price, date or number.`;
  return `${KIND_ORDERS[kind]} ${when} Keep every fact, price, date and number, in short, complete sentences.`;
}
