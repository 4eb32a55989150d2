import { countUnits, describeLimit } from '../../../domain/billing/limits.ts';
import type { Plan } from '../../../domain/billing/plans.ts';
import { NETWORK_NAMES, type Network, listNames } from '../../../domain/networks/network.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import { planOfOwner, planOfWorkspace, requireRoom } from '../billing/limits.ts';
import { seatsOf } from '../billing/seats.ts';
import { tellSubscriber } from '../billing/tell.ts';
import { lockChannels, isOnNetwork, networksOf } from '../channels/channels.ts';
import { activeNetworks, markHeldByPlan, markPicked } from '../channels/platform-limit.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { addHold, liftHold, onChannels } from '../posts/deliveries/holds.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
import { ownedWorkspaces } from '../workspaces/workspaces.ts';

/** Fits all of an owner's workspaces to their plan, and says what is newly held. It needs a transaction, and is safe to repeat. */
export async function fitAllToPlan(services: Services, ownerId: string): Promise<void> {
  await lockWorkspacesOf(services.db, ownerId);
  for (const { id } of await ownedWorkspaces(services.db, ownerId)) {
    const { plan, active, newlyHeld } = await fitToPlan(services, id);
    if (newlyHeld.length > 0) await tellOfHold(services, id, plan, active, newlyHeld);
  }
  await tellOfHeldPeople(services, ownerId);
}

/** The user's word on which platforms stay active. It is remembered for the next time that a plan ends. */
export function pickPlatforms(outer: Services, workspaceId: string, picked: Network[]): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { connected } = await lockChannels(services.db, workspaceId);
    const missing = picked.find((network) => !networksOf(connected).includes(network));
    if (missing) throw conflict('not_connected', `${NETWORK_NAMES[missing].card} is not connected.`);
    const wanted = new Set(picked).size;
    requireRoom(await planOfWorkspace(services, workspaceId), 'platforms', { used: 0, wanted });
    await markPicked(services.db, workspaceId, picked);
    await fitToPlan(services, workspaceId);
  });
}

/** Holds the posts of the platforms beyond the plan, and frees the rest. It needs a transaction, and is safe to repeat. */
export async function fitToPlan(services: Services, workspaceId: string) {
  const { db } = services;
  const { all, connected } = await lockChannels(db, workspaceId);
  const currentPlan = await planOfWorkspace(services, workspaceId);
  const { plan } = currentPlan;
  const isHeld = (await seatsOf(services, currentPlan)).workspaces.held.includes(workspaceId);
  const active = isHeld ? [] : activeNetworks(connected, plan.platforms);
  const over = connected.filter((channel) =>
    isOnNetwork(channel) ? !active.includes(channel.network) : isHeld,
  );
  const toHold = over.filter(({ heldByPlan }) => !heldByPlan);
  const toFree = all.filter((channel) => channel.heldByPlan && !over.includes(channel));

  if (toHold.length > 0) {
    await markHeldByPlan(db, idsOf(toHold), true);
    await addHold(services, onChannels(idsOf(toHold)), 'plan');
  }
  if (toFree.length > 0) {
    await markHeldByPlan(db, idsOf(toFree), false);
    await liftHold(services, onChannels(idsOf(toFree)), 'plan');
  }
  return { plan, active, newlyHeld: networksOf(toHold) };
}

function tellOfHold(services: Services, workspaceId: string, plan: Plan, active: Network[], held: Network[]) {
  if (active.length === 0) {
    return notifyWorkspace(services, workspaceId, {
      topic: 'billing',
      title: "A workspace's posts are on hold",
      body: `The ${plan.name} plan includes ${describeLimit(plan, 'workspaces')}. Nothing is deleted. Pick what stays active, or upgrade to bring it all back.`,
      link: '/workspaces',
    });
  }
  return notifyWorkspace(services, workspaceId, {
    topic: 'billing',
    title: `Posts to ${listNames(held)} are on hold`,
    body: `The ${plan.name} plan includes ${describeLimit(plan, 'platforms')}, so only posts to ${listNames(active)} go out. Nothing is deleted. Pick what stays active, or upgrade to bring it all back.`,
    link: '/manageplatforms',
  });
}

async function tellOfHeldPeople(services: Services, ownerId: string): Promise<void> {
  const currentPlan = await planOfOwner(services, ownerId);
  const { held } = (await seatsOf(services, currentPlan)).people;
  if (held.length === 0) return;
  const { tier, plan } = currentPlan;
  await tellSubscriber(services, ownerId, {
    title: `${countUnits('people', held.length)} on your team can only read`,
    body: `The ${plan.name} plan includes ${describeLimit(plan, 'people')}. Nobody is removed. Pick who stays active, or upgrade to bring them all back.`,
    link: '/team',
    once: `people-held:${tier}:${services.clock().toISOString().slice(0, 7)}`,
  });
}
