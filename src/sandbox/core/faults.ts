import type { FastifyReply } from 'fastify';
import { waitOutLatency } from './latency.ts';
import type { Refusal } from './refusal.ts';
import type { Network, World } from './world.ts';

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
type Plan = { fault: Fault; times: number };

/** A publishing call that has passed its checks, and how its network words each failure. */
type Publication = {
  network: Network;
  publish: () => unknown;
  serverError: () => Refusal;
  refusal: () => Refusal;
  rateLimit: () => Refusal;
  expireToken: () => Refusal;
};

const plans = (world: World) => world.journal.table<Plan>('faults');

export function planFault(world: World, network: Network, plan: Plan): void {
  plans(world).put(network, plan);
}

/**
 * Publishes and gives the answer to send, unless a fault is planned. Nothing is awaited before the
 * post is stored, so the caller's checks still hold.
 */
export async function publishUnlessFaulty(world: World, reply: FastifyReply, publication: Publication) {
  switch (takeFault(world, publication.network)) {
    case 'accept-then-drop':
      publication.publish();
      return drop(world, reply);
    case 'accept-then-500':
      publication.publish();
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
    case undefined:
      return publication.publish();
  }
}

function takeFault(world: World, network: Network): Fault | undefined {
  const plan = plans(world).get(network);
  if (!plan || plan.times === 0) return undefined;
  planFault(world, network, { ...plan, times: plan.times - 1 });
  return plan.fault;
}

async function drop(world: World, reply: FastifyReply): Promise<void> {
  reply.hijack();
  await waitOutLatency(world);
  reply.raw.destroy();
}

function hang(world: World, reply: FastifyReply): void {
  reply.hijack();
  const hangUp = () => reply.raw.destroy();
  if (world.closing.aborted) hangUp();
  world.closing.addEventListener('abort', hangUp);
  reply.raw.once('close', () => world.closing.removeEventListener('abort', hangUp));
}
