import { OWNER } from '../business.ts';
import type { Step } from '../step.ts';

/** Another brand with nothing planned yet, and an invitation that is still open. */
export const growTeam: Step = async ({ call }) => {
  const { current } = await call('GET /api/workspaces');
  await call('POST /api/workspaces', { body: { name: `${OWNER.company} Catering` } });
  await call('POST /api/workspaces/:id/open', { params: { id: current } });
  await call('POST /api/team/invites', { body: { role: 'contributor' } });
};
