import { setTimeout } from 'node:timers/promises';
import { serve } from '../../src/cli/serve.ts';
import type { RunIdea } from '../../src/contract/runs.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { newUser } from '../../tests/support/client.ts';
import { newInstall } from '../../tests/support/install.ts';

/** The morning on which the briefs were typed. */
const TYPED_AT = Date.parse('2026-12-31T07:00:00Z');
const PLATFORMS = ['Facebook', 'Instagram', 'X'];

export interface Brief {
  id: string;
  language: string;
  kind: string;
  instruction: string;
}

export interface Outcome {
  brief: Brief;
  topics: { kind: string; name: string; price: string; date: string | null }[];
  ideas: (RunIdea & { picture: string })[];
  /** The code with which the brief was refused. */
  refusal?: string;
  /** Why ideas that were asked for are missing, one for each. */
  failures: string[];
}

/** A real server on an empty folder, with whichever writer the environment sets. */
export async function openWriter() {
  const install = await newInstall();
  const ai = Object.entries(process.env).filter(([name]) => name.startsWith('AI_'));
  const config = readConfig({ ...install.env, ...Object.fromEntries(ai), BILLING: 'off' });
  const started = Date.now();
  const clock = () => new Date(TYPED_AT + Date.now() - started);
  const server = await serve({ config, clock, log: createLog('warn') }, { worker: true });
  return {
    write: async (brief: Brief, most: number) =>
      writeBrief(await newUser(server.origin, { company: 'Duka' }), brief, most),
    stop: () => server.stop().then(install.remove),
  };
}

/** The first `most` ideas of a week on three networks, as a new user with an empty profile would get them. */
async function writeBrief(
  user: Awaited<ReturnType<typeof newUser>>,
  brief: Brief,
  most: number,
): Promise<Outcome> {
  const body = { instruction: brief.instruction, platforms: PLATFORMS, plan: 'week' };
  const answer = await user.attempt('POST /api/runs', { body });
  if (answer.status !== 200) return { brief, topics: [], ideas: [], refusal: answer.body.code, failures: [] };

  const params = { id: answer.body.id };
  let run = answer.body;
  while (run.writing && run.ideas.unsaved + run.ideas.failed < most) {
    await setTimeout(200);
    run = await user.call('GET /api/runs/:id', { params });
  }
  await user.call('POST /api/runs/:id/cancel', { params });
  const ideas = [];
  for (const idea of (await user.call('GET /api/runs/:id/ideas', { params, query: { limit: most } })).ideas) {
    const picture =
      idea.attachments[0] && (await (await user.request(idea.attachments[0].thumbnailUrl)).arrayBuffer());
    ideas.push({
      ...idea,
      picture: picture ? `data:image/webp;base64,${Buffer.from(picture).toString('base64')}` : '',
    });
  }
  const failures = [
    ...Array(run.ideas.failed).fill(run.shortfalls[0]?.reason),
    ...(run.stop ? [run.stop.reason] : []),
  ];
  return { brief, topics: run.topics, ideas, failures };
}
