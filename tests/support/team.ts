/** Brings a user into the owner's workspace, and gives them as they act there. */
export async function join(owner, user, role: string) {
  const { url } = await owner.call('POST /api/team/invites', { body: { role } });
  const { id } = await user.call('POST /api/invites/:token/accept', { params: { token: tokenOf(url) } });
  return { ...user.inWorkspace(id), id: (await user.call('GET /api/auth/profile')).id };
}

/** Adds a workspace, and gives its owner as they act there. */
export async function addClient(owner, name: string) {
  return owner.inWorkspace((await owner.call('POST /api/workspaces', { body: { name } })).id);
}

export const tokenOf = (url: string) => url.split('/').at(-1);
