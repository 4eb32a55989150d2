import { and, eq, inArray } from 'drizzle-orm';
import type { WorkspaceItem } from '../../../contract/workspaces.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict } from '../../infra/errors.ts';
import { users } from '../identity/tables.ts';
import { memberships } from '../workspaces/tables.ts';
import { workspacesOf } from '../workspaces/workspaces.ts';

/** Names that look alike to a reader compare as equal. */
const comparable = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]+/gu, '');

const MOST_NAMED = 4;

/** "Cafe and Salon", or "Cafe, Gym, Salon and 5 more workspaces". */
export function nameAll(workspaces: { name: string }[]): string {
  const names = workspaces.map(({ name }) => name);
  if (names.length > MOST_NAMED)
    names.splice(MOST_NAMED - 1, Infinity, `${names.length - MOST_NAMED + 1} more workspaces`);
  return new Intl.ListFormat('en-GB').format(names);
}

export async function isNameTaken(
  db: Db,
  ownerId: string,
  name: string,
  exceptId?: string,
): Promise<boolean> {
  return (await workspacesOf(db, ownerId)).some(
    (one) => one.role === 'owner' && one.id !== exceptId && comparable(one.name) === comparable(name),
  );
}

export async function requireFreeName(
  db: Db,
  ownerId: string,
  name: string,
  exceptId?: string,
): Promise<void> {
  if (await isNameTaken(db, ownerId, name, exceptId))
    throw conflict(
      'name_taken',
      `You already have a workspace named ${name}. Choose a name that tells them apart.`,
    );
}

/** A user's workspaces by name. Two of one name are labelled with their owners, and then with a number. */
export async function labelledWorkspaces(db: Db, userId: string): Promise<WorkspaceItem[]> {
  const all = await workspacesOf(db, userId);
  const namesakes = [...groupBy(all, ({ name }) => comparable(name)).values()]
    .filter((some) => some.length > 1)
    .flat();
  const others = namesakes.filter(({ role }) => role !== 'owner').map(({ id }) => id);
  const owners = others.length > 0 ? await ownersOf(db, others) : [];

  const uses = new Map<string, number>();
  return all
    .map((workspace) => {
      const owner = owners.find(({ id }) => id === workspace.id);
      const label = owner ? `${workspace.name} (${owner.name})` : workspace.name;
      const use = (uses.get(comparable(label)) ?? 0) + 1;
      uses.set(comparable(label), use);
      return { ...workspace, label: use > 1 ? `${label} (${use})` : label };
    })
    .toSorted((a, b) => a.label.localeCompare(b.label));
}

function ownersOf(db: Db, workspaceIds: string[]) {
  return db
    .select({ id: memberships.workspaceId, name: users.fullName })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(inArray(memberships.workspaceId, workspaceIds), eq(memberships.role, 'owner')));
}
