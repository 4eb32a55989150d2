import { BLANK_BRAND } from '../../src/domain/brand/brand.ts';
import { BLANK_TOPIC } from '../../src/domain/writing/topic.ts';
import { briefOf } from '../../src/server/features/writer/brief.ts';
import { modelWriter } from '../../src/server/features/writer/model/index.ts';
import { blankMemory } from '../../src/server/features/writer/recall.ts';

export const HONEY = 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week';

/** The model writer over a model that gives these answers in turn, and then the last one again. */
export function scripted(
  answers: (string | object)[],
  { instruction = HONEY, brand = {}, isSmall = false, ...typed }: any = {},
) {
  const prompts = [];
  function complete(prompt) {
    const answer = answers[Math.min(prompts.push(prompt), answers.length) - 1];
    return Promise.resolve({
      text: typeof answer === 'string' ? answer : JSON.stringify(answer),
      whole: true,
    });
  }
  const writer = modelWriter({ complete, isSmall, look: async (files) => files.map(() => Buffer.from('')) });
  const profile = { ...BLANK_BRAND, ...brand };
  const input = {
    brand: profile,
    brief: briefOf({ instruction, ...typed }, profile, new Date('2027-01-04T06:00Z'), 'Africa/Nairobi'),
  };
  const memory = blankMemory();
  const honey = {
    ...BLANK_TOPIC,
    kind: 'offer',
    name: 'Baringo honey',
    price: 'KES 850 for 500g',
    words: instruction,
  };
  const idea = {
    day: '2027-01-04',
    turn: 0,
    angle: 'offer',
    gist: '',
    variant: 0,
    networks: ['facebook'],
  };
  return {
    prompts,
    writeAll: (assignments) =>
      writer.write(
        input,
        assignments.map((one) => ({ ...idea, ...one })),
        memory,
      ),
    memory,
    read: (photos = []) => writer.read(input, photos),
    plan: (outlines, more = {}) => writer.plan({ ...input, ...more }, outlines, []),
    revise: (text, change) => writer.revise(input, { text, change, network: 'facebook' }, memory),
    /** The first network's text, or the refusal. */
    async write({ topic = {}, ...assignment }: any = {}) {
      const [outcome] = await writer.write(
        input,
        [{ ...idea, topics: [{ ...honey, ...topic }], ...assignment }],
        memory,
      );
      return { ...outcome, text: outcome.wordings?.[0].text };
    },
  };
}
