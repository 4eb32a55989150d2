import PQueue from 'p-queue';

/**
 * A queue for heavy work, of which `atOnce` tasks run at a time. A workspace holds at most `each` places in it, so
 * another's work waits behind those few, and never behind its whole backlog.
 */
export function createTurns({ atOnce, each }: { atOnce: number; each: number }) {
  const line = new PQueue({ concurrency: atOnce });
  const backlogs = new Map<string, PQueue>();

  function backlogOf(workspaceId: string): PQueue {
    const open = backlogs.get(workspaceId);
    if (open) return open;
    const backlog = new PQueue({ concurrency: each });
    backlog.on('idle', () => backlogs.delete(workspaceId));
    backlogs.set(workspaceId, backlog);
    return backlog;
  }

  return <Result>(workspaceId: string, work: () => Promise<Result>): Promise<Result> =>
    backlogOf(workspaceId).add(() => line.add(work));
}
