import { z } from 'zod';
import { asOf } from '../../../../domain/facts/days.ts';
import { NETWORK_NAMES, type Network } from '../../../../domain/networks/network.ts';
import { RULES } from '../../../../domain/networks/rules.ts';
import { longDay } from '../../../../domain/time/dates.ts';
import { inputForIdea, type WriterInput } from '../../../../domain/writing/idea.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import { unwrapAnswer } from '../../../../domain/writing/unwrap.ts';
import { IS_OVER, isOver } from '../is-over.ts';
import { withWordsRead } from '../reading/unread.ts';
import type { Assignment, Draft, Memory, Refusal } from '../writer.ts';
import { ask, looseList, looseText, type Model } from './ask.ts';
import { draftFrom, type Answer, type Outcome } from './draft.ts';
import { hasFacts } from './lay-out.ts';
import { manner, openingOrderFor, orderFor } from './orders.ts';
import {
  gaveUp,
  lines,
  noteOf,
  quotedNote,
  retryNote,
  TOKENS_PER_WORDING,
  TRIES,
  withExamples,
} from './prompts.ts';
import { writeOne } from './write-one.ts';

const OPENINGS_SHOWN = 12;
const EXAMPLES_SHOWN = 3;

export async function writeIdeas(
  model: Model,
  input: WriterInput,
  given: Assignment[],
  memory: Memory,
): Promise<(Draft | Refusal)[]> {
  const jobs: Job[] = [];
  for (const assignment of given) {
    const [first, ...rest] = (model.isSmall ? await withWordsRead(input, assignment) : assignment).topics;
    const onItsDay = (topic: typeof first) => asOf(topic, input.brief.day, assignment.day);
    const topics: Assignment['topics'] = [onItsDay(first), ...rest.map(onItsDay)];
    jobs.push({ assignment: { ...assignment, topics }, problem: '' });
  }
  const due = jobs.filter(({ assignment }) => !isOver(assignment));
  if (model.isSmall)
    for (const job of due) settle(job, await writeOne(model, input, job.assignment, memory), memory);
  else await writeTogether(model, input, due, memory);
  return jobs.map(({ assignment, draft, problem }) =>
    isOver(assignment) ? IS_OVER : (draft ?? gaveUp(problem)),
  );
}

function settle(job: Job, outcome: Outcome, memory: Memory): void {
  if ('problem' in outcome) job.problem = outcome.problem;
  else job.draft = outcome;
  for (const { network, text } of job.draft?.wordings ?? []) memory.add(network, text);
}

/** Asks for all the posts in one call, and again for those that fail the checks, with the reasons. */
async function writeTogether(model: Model, input: WriterInput, jobs: Job[], memory: Memory): Promise<void> {
  for (let tries = 1; tries <= TRIES; tries += 1) {
    const open = jobs.filter(({ draft }) => !draft);
    if (open.length === 0) break;
    const answers = await askForPosts(model, inputForIdea(input, open[0]?.assignment ?? {}), open, memory);
    for (const [at, job] of open.entries()) {
      const { assignment } = job;
      const terms = { isLastTry: tries === TRIES, opensOnly: opensOnly(assignment) };
      settle(job, draftFrom(answers[at], inputForIdea(input, assignment), assignment, memory, terms), memory);
    }
  }
}

interface Job {
  assignment: Assignment;
  problem: string;
  draft?: Draft;
}

/** All the posts in one call, each worded for every network, with its photo and its poster's headline. */
async function askForPosts(model: Model, input: WriterInput, jobs: Job[], memory: Memory): Promise<Answer[]> {
  const { brief } = input;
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
    system: withExamples(input, memory, EXAMPLES_SHOWN),
    user: lines(
      ...jobs.map(({ assignment, problem }, at) =>
        lines(
          `POST ${at + 1}, which goes out on ${longDay(assignment.day)}`,
          quotedNote(assignment.topics.map((topic) => noteOf(topic)).join('\n')),
          images.length === photos.length &&
            assignment.photo &&
            `Attached photo ${photos.indexOf(assignment.photo) + 1} goes with it.`,
          opensOnly(assignment) ? openingOrderFor(assignment) : orderFor(assignment),
          retryNote(problem),
        ),
      ),
      manner(input),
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
  // Matched by number, because a skipped post would otherwise shift every later text to the wrong product.
  return jobs.map(
    (_, at) => listed.find(({ number }) => number?.replace(/\D/g, '') === String(at + 1)) ?? {},
  );
}

/** Any model may swap the prices in a list. So it writes only the opening, and the list follows as typed. */
const opensOnly = (assignment: Assignment): boolean =>
  hasFacts(assignment) &&
  assignment.topics.length > 1 &&
  assignment.topics.some(({ kind }) => kind === 'offer' || kind === 'event');

function lengthOn(network: Network): string {
  const { maxLength, style } = RULES[network];
  const words = maxLength < 500 ? 30 : Math.min(70, Math.round(maxLength / 10));
  return `${network} (${NETWORK_NAMES[network].post}, under ${words} words${style ? `, ${style}` : ''})`;
}
