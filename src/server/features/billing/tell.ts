import { mailOperators } from '../identity/operators/operators.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { ownedWorkspaces } from '../workspaces/workspaces.ts';

export interface PlanNews {
  title: string;
  body: string;
  link: string;
  once: string;
}

/** A plan covers all of a user's workspaces, so its news goes to the first alone. */
export async function tellSubscriber(services: Services, userId: string, news: PlanNews): Promise<void> {
  const [first] = await ownedWorkspaces(services.db, userId).orderBy(memberships.position).limit(1);
  if (first) await notifyWorkspace(services, first.id, { topic: 'billing', ...news });
}

export async function tellOperator(services: Services, paymentId: string, problem: string): Promise<void> {
  services.log.error({ paymentId }, problem);
  await mailOperators(services, {
    subject: 'A payment needs you',
    text: `${problem}\n\nPayment ${paymentId}`,
  });
}
