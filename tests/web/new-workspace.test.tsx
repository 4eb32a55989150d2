import { screen } from '@testing-library/react';
import { expect, inject, it } from 'vitest';
import { queryClient } from '../../src/web/api/queries.ts';
import { NewWorkspace } from '../../src/web/features/team/new-workspace.tsx';
import { newUser } from '../support/client.ts';
import { join } from '../support/team.ts';
import { closePage, logIn, show } from './support/browser.tsx';

it('ticks a teammate for a new client only if they already work for several, and so are no client', async () => {
  const owner = await logIn();
  await join(owner, await newUser(inject('origin')), 'editor');
  async function isTicked() {
    closePage();
    show(<NewWorkspace onClose={() => {}} />);
    await expect.poll(() => queryClient.isFetching()).toBe(0);
    return (await screen.findByLabelText<HTMLInputElement>(/as an editor/)).checked;
  }
  expect(await isTicked()).toBe(false);

  const [{ id }] = await owner.call('GET /api/teammates');
  await owner.call('POST /api/workspaces', { body: { name: 'Test Salon', team: [{ id, role: 'editor' }] } });
  expect(await isTicked()).toBe(true);
});
