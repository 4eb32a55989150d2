import { z } from 'zod';
import { longDay } from '../../../../domain/dates.ts';
import { NETWORK_NAMES, type Network } from '../../../../domain/networks/network.ts';
import { RULES } from '../../../../domain/networks/rules.ts';
import { commissionFor, type Commission } from '../../../../domain/writing/idea.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { unwrapAnswer } from '../../../../domain/writing/unwrap.ts';
import { asOf } from '../../../../domain/facts/days.ts';
import type { Assignment, Draft, Memory, Refusal } from '../writer.ts';
import { ask, looseList, looseText, type Model } from './ask.ts';
import { draftFrom, type Answer } from './draft.ts';
import { manner, openingOrderFor, orderFor } from './orders.ts';
import { lines, noteOf, quotedNote, systemPrompt } from './prompts.ts';

const TRIES = 3;
const OPENINGS_SHOWN = 12;
const EXAMPLES_SHOWN = 3;
const EXAMPLE_LENGTH = 300;
// Kiswahili takes about twice the tokens of English.
const TOKENS_PER_WORDING = { en: 220, mix: 260, sw: 420 };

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
    const own = commissionFor(commission, open[0]?.assignment ?? {});
    const answers = await (model.isSmall
      ? Promise.all(open.map((job) => askForText(model, own, job, memory)))
      : askForPosts(model, own, open, memory));
    for (const [at, job] of open.entries()) {
      const outcome = draftFrom(
        answers[at],
        commissionFor(commission, job.assignment),
        job.assignment,
        memory,
        { isLastTry: tries === TRIES, isSmall: model.isSmall, opensOnly: opensOnly(model, job.assignment) },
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

/** All the posts in one call, each worded for every network, with its photo and its poster's headline. */
async function askForPosts(
  model: Model,
  commission: Commission,
  jobs: Job[],
  memory: Memory,
): Promise<Answer[]> {
  const { brief } = commission;
  const networks = [...new Set(jobs.flatMap(({ assignment }) => assignment.networks))];
  const keys = ['number', ...networks, 'headline'];
  const photos = jobs.flatMap(({ assignment }) => assignment.photo ?? []);
  const images = await model.look(photos);
  const openings = new Set(
    memory.earlier.slice(0, OPENINGS_SHOWN).map((text) => sentencesOf(text)[0]?.trim().slice(0, 50)),
  );
  const { json, text } = await ask(model, {
    name: 'posts',
    shape: z.object({ posts: z.array(z.object(Object.fromEntries(keys.map((key) => [key, z.string()])))) }),
    system: withExamples(commission, memory, EXAMPLES_SHOWN),
    user: lines(
      ...jobs.map(({ assignment, problem }, at) =>
        lines(
          `POST ${at + 1}, which goes out on ${longDay(assignment.day)}`,
          quotedNote(assignment.topics.map((topic) => noteOf(topic)).join('\n')),
          images.length === photos.length &&
            assignment.photo &&
            `Attached photo ${photos.indexOf(assignment.photo) + 1} goes with it.`,
          opensOnly(model, assignment) ? openingOrderFor(assignment) : orderFor(assignment),
          retryNote(problem),
        ),
      ),
      manner(commission),
      openings.size > 0 && `Begin unlike these: ${[...openings].join(' / ')}`,
      `Word each post for: ${networks.map(lengthOn).join('; ')}. number: the POST's. headline: 2 to 8 words for its poster, with no price.`,
      `Shape: {"posts":[{${keys.map((key) => `"${key}"`).join(',')}}]}, ${jobs.length} in that order.`,
    ),
    images,
    maxTokens: TOKENS_PER_WORDING[brief.language] * networks.length * jobs.length,
  });
  const listed = looseList(
    'posts',
    z.record(z.string(), z.union([z.number().transform(String), looseText])),
    json,
  );
  if (jobs.length === 1) return [listed[0] ?? { text: unwrapAnswer(text) }];
  // By number, or a skipped post would give each later product its neighbour's words.
  return jobs.map(
    (_, at) => listed.find(({ number }) => number?.replace(/\D/g, '') === String(at + 1)) ?? {},
  );
}

/** One text, which is then fitted to each network. */
async function askForText(
  model: Model,
  commission: Commission,
  { assignment, problem }: Job,
  memory: Memory,
): Promise<Answer> {
  const isOpening = opensOnly(model, assignment);
  const notes = assignment.topics.map((topic) => noteOf(isOpening ? subjectOnly(topic) : topic, true));
  const { text } = await ask(model, {
    name: 'post',
    shape: z.object({ text: z.string() }),
    system: withExamples(commission, memory, 1),
    user: lines(
      !(isOpening && assignment.gist) && quotedNote(notes.join('\n')),
      isOpening ? openingOrderFor(assignment) : orderFor(assignment),
      manner(commission),
      'Shape: {"text"}',
      retryNote(problem),
    ),
    images: await model.look(assignment.photo ? [assignment.photo] : []),
    temperature: problem ? 0.7 : 0.3,
    maxTokens: TOKENS_PER_WORDING[commission.brief.language] / (isOpening ? 2 : 1),
  });
  return { text: unwrapAnswer(text) };
}

/** A small model loses and garbles the facts that readers act on, and any model may swap a list's prices.
 * It then writes what leads in to them, and they follow as typed. */
function opensOnly({ isSmall }: Model, { topics }: Assignment): boolean {
  const hasFacts = topics.every(({ name, details }) => name || details.length > 0);
  const is = (...kinds: Topic['kind'][]) => topics.some(({ kind }) => kinds.includes(kind));
  return (
    hasFacts &&
    (isSmall ? is('offer', 'event', 'notice', 'hiring') : topics.length > 1 && is('offer', 'event'))
  );
}

/** What it is not shown, it cannot repeat. */
function subjectOnly(topic: Topic): Topic {
  return { ...topic, price: '', details: topic.name ? [] : topic.details.slice(0, 1) };
}

function withExamples(commission: Commission, { best }: Memory, most: number): string {
  const examples = [...best.slice(0, 1), ...commission.brand.samplePosts, ...best.slice(1)]
    .slice(0, most)
    .map((post) => post.slice(0, EXAMPLE_LENGTH));
  return lines(
    systemPrompt(commission),
    examples.length > 0 &&
      `Posts that did well. Take their style, and none of their facts:\n${examples.join('\n---\n')}`,
  );
}

const retryNote = (problem: string) => problem && `Your last answer could not be used. ${problem}`;

function lengthOn(network: Network): string {
  return `${network} (${NETWORK_NAMES[network].post}, under ${RULES[network].maxLength < 500 ? 30 : 70} words)`;
}
