import type { FastifyReply } from 'fastify';
import type { Network } from '../networks/profiles.ts';
import { count } from './counters.ts';
import { sha256 } from './credentials.ts';
import { waitOutLatency } from './latency.ts';
import { plannedFaults } from './planned-faults.ts';
import type { Refusal } from './refusal.ts';
import type { World } from './world.ts';

export const FAULTS = [
  'accept-then-drop',
  'accept-then-500',
  'drop',
  'refuse',
  'rate-limit',
  'expire-token',
  'hang',
] as const;

type Fault = (typeof FAULTS)[number];
type Plan = { service: Network; fault: Fault | 'refuse-comment'; times: number };
type Chaos = { seed: number | string; rate: number; draws?: number };

/** A publishing call that has passed its checks, and how its network words each failure. */
type Publication = {
  network: Network;
  publish: () => unknown;
  serverError: () => Refusal;
  refusal: () => Refusal;
  rateLimit: () => Refusal;
  expireToken: () => Refusal;
};

const plans = (world: World) => plannedFaults<Network | `${Network}/comment`, Plan['fault']>(world, 'faults');
const chaos = (world: World) => world.journal.table<Chaos>('chaos');

/** A comment fault and a publishing fault can be planned at the same time. `times: 0` clears both. */
export function planFault(world: World, { service, fault, times }: Plan): void {
  const isForComments = fault === 'refuse-comment';
  if (isForComments || times === 0) plans(world).plan({ call: `${service}/comment`, fault, times });
  if (!isForComments || times === 0) plans(world).plan({ call: service, fault, times });
}

export function planChaos(world: World, plan: Chaos): void {
  chaos(world).put('current', plan);
}

export function refusesComment(world: World, network: Network): boolean {
  return plans(world).take(`${network}/comment`) !== undefined;
}

/**
 * Publishes and gives the answer to send, unless a fault is planned. Nothing is awaited before the
 * post is stored, so the caller's checks still hold.
 */
export async function publishUnlessFaulty(world: World, reply: FastifyReply, publication: Publication) {
  const fault = plans(world).take(publication.network) ?? drawFault(world);
  if (fault) count(world, `${publication.network}.${fault}`);
  switch (fault) {
    case 'accept-then-drop':
      await publication.publish();
      return drop(world, reply);
    case 'accept-then-500':
      await publication.publish();
      throw publication.serverError();
    case 'drop':
      return drop(world, reply);
    case 'refuse':
      throw publication.refusal();
    case 'rate-limit':
      throw publication.rateLimit();
    case 'expire-token':
      throw publication.expireToken();
    case 'hang':
      return hang(world, reply);
    default:
      return publication.publish();
  }
}

/** With the same seed, the nth publishing call always gets the same fault. */
function drawFault(world: World): Fault | undefined {
  const plan = chaos(world).get('current');
  if (!plan?.rate) return undefined;
  const { seed, rate, draws = 0 } = plan;
  planChaos(world, { seed, rate, draws: draws + 1 });
  const dice = sha256(`${seed}/${draws}`);
  return dice.readUInt32BE(0) / 2 ** 32 < rate ? FAULTS[dice.readUInt32BE(4) % FAULTS.length] : undefined;
}

export async function drop(world: World, reply: FastifyReply): Promise<void> {
  reply.hijack();
  await waitOutLatency(world);
  reply.raw.destroy();
}

export function hang(world: World, reply: FastifyReply): void {
  reply.hijack();
  const hangUp = () => reply.raw.destroy();
  if (world.closing.aborted) hangUp();
  world.closing.addEventListener('abort', hangUp);
  reply.raw.once('close', () => world.closing.removeEventListener('abort', hangUp));
}
