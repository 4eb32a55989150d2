import { MINUTE } from '../../../domain/time/durations.ts';
import { parseTime } from '../../../domain/time/wall-clock.ts';
import { reserve } from '../billing/allowance.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';

/** Uses an auto-schedule from the plan's allowance, unless the user picked a time other than the suggested one. */
export async function countIfAutoScheduled(
  services: Services,
  workspace: Workspace,
  askedFor: string | undefined,
  suggestedAt: Date,
): Promise<void> {
  const suggested = suggestedAt.getTime();
  const time = askedFor ? parseTime(askedFor, workspace.timeZone)?.getTime() : suggested;
  // A time field drops the seconds.
  if (time !== suggested && time !== suggested - (suggested % MINUTE)) return;
  await reserve(services, {
    workspaceId: workspace.id,
    allowance: 'autoSchedules',
    count: 1,
    advice: 'You can still pick a time yourself, or post it now.',
  });
}
