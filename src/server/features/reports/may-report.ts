import { FEATURE_NAMES, hasFeature } from '../../../domain/billing/limits.ts';
import { roleAllows } from '../../../domain/team/roles.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import { whyReadOnly } from '../billing/seats.ts';
import type { Services } from '../services.ts';
import { findMember } from '../workspaces/memberships.ts';
import type { Workspace } from '../workspaces/workspaces.ts';

/** A link and a monthly mail work only while their maker could make them again. Says why they could not. */
export async function whyMayNotReport(
  services: Services,
  workspace: Workspace,
  userId: string,
): Promise<string | undefined> {
  const member = await findMember(services.db, workspace.id, userId);
  if (!member || !roleAllows(member.role, 'editor')) return 'Whoever set it up is no longer an editor.';
  const { plan } = await planOfWorkspace(services, workspace.id);
  if (!hasFeature(plan, 'analyticsExport'))
    return `${FEATURE_NAMES.analyticsExport} is not part of the ${plan.name} plan.`;
  if (await whyReadOnly(services, { userId, workspace }))
    return `The ${plan.name} plan has no room for this workspace, or for whoever set it up.`;
  return undefined;
}
