/** What a person may do in one workspace, least first. Each role includes those before it. */
export const MEMBER_ROLES = ['viewer', 'contributor', 'editor', 'owner'] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

/** A workspace has one owner, whose plan it runs on. */
export const TEAMMATE_ROLES = ['editor', 'contributor', 'viewer'] as const;
export type TeammateRole = (typeof TEAMMATE_ROLES)[number];

export const ROLE_WORDS: Record<MemberRole, { name: string; a: string; does: string }> = {
  owner: { name: 'Owner', a: 'the owner', does: 'Does everything, and manages the team and the plan.' },
  editor: { name: 'Editor', a: 'an editor', does: 'Writes, approves and publishes, and connects accounts.' },
  contributor: { name: 'Contributor', a: 'a contributor', does: 'Writes posts, which wait for approval.' },
  viewer: { name: 'Viewer', a: 'a viewer', does: 'Sees posts and results, and changes nothing.' },
};

/** Applies even on a site without plans, because the switcher and the overview list them all at once. */
export const MAX_WORKSPACES = 200;
export const INVITE_DAYS = 7;
export const WORKSPACE_HEADER = 'x-workspace-id';
/** Used in place of an id, to mean the workspace that the user last opened, on any device. */
export const LAST_OPENED = 'last-opened';

export const isRole = (word: string): word is MemberRole => MEMBER_ROLES.some((role) => role === word);

export function roleAllows(role: MemberRole, least: MemberRole): boolean {
  return MEMBER_ROLES.indexOf(role) >= MEMBER_ROLES.indexOf(least);
}
