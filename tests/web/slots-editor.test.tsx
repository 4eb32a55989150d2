import { screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { SlotsDialog } from '../../src/web/features/calendar/slots-dialog.tsx';
import { breakCalls, fill, logIn, noSignal, press, show } from './support/browser.tsx';

const MONDAY = '1';
const WEEKENDS = '6,7';

/** Two accounts that both post on Monday at 08:00. The first also does at 12:00, and the second at 15:00. */
async function openEditor() {
  const user = await logIn('Facebook', 'X');
  const read = async () => (await user.call('GET /api/slots')).accounts;
  const ids = (await read()).map(({ channelId }) => channelId);
  for (const [index, own] of ['12:00', '15:00'].entries()) {
    const slots = ['08:00', own].map((time) => ({ weekday: 1, time }));
    await user.call('PUT /api/slots', { body: { channelIds: [ids[index]], slots } });
  }
  const onClose = vi.fn();
  show(<SlotsDialog accounts={await read()} onClose={onClose} />);

  /** Gives each account's slots as the server then has them, such as "1 08:00" for Monday. */
  async function save() {
    await press('Save');
    await waitFor(() => expect(onClose).toHaveBeenCalled());
    return (await read()).map(({ slots }) => slots.map(({ weekday, time }) => `${weekday} ${time}`));
  }
  return { ids, read, save };
}

async function addSlot(days: string, time: string) {
  await fill('Days', days);
  await fill('Time', time);
  await press('Add slot');
}

it('adds a slot to every account, and leaves each its own', async () => {
  const { save } = await openEditor();
  await addSlot(MONDAY, '20:30');
  expect(await save()).toEqual([
    ['1 08:00', '1 12:00', '1 20:30'],
    ['1 08:00', '1 15:00', '1 20:30'],
  ]);
});

it('adds a slot on each day of the chosen set', async () => {
  const { save } = await openEditor();
  await addSlot(WEEKENDS, '10:00');
  expect((await save())[0]).toEqual(['1 08:00', '1 12:00', '6 10:00', '7 10:00']);
});

it('saves a time that was typed but not added', async () => {
  const { save } = await openEditor();
  await fill('Days', MONDAY);
  await fill('Time', '20:30');
  expect((await save())[0]).toContain('1 20:30');
});

it('changes only the chosen account', async () => {
  const { ids, save } = await openEditor();
  await fill('For', ids[1]);
  await press('Remove Monday 08:00');
  expect(await save()).toEqual([['1 08:00', '1 12:00'], ['1 15:00']]);
});

it("keeps one account's unsaved changes while another is edited", async () => {
  const { ids, save } = await openEditor();
  await fill('For', ids[0]);
  await press('Remove Monday 12:00');
  await fill('For', ids[1]);
  await press('Remove Monday 08:00');
  expect(await save()).toEqual([['1 08:00'], ['1 15:00']]);
});

it('marks the slots that only some accounts have', async () => {
  await openEditor();
  const slots = screen.getAllByRole('button', { name: /on some accounts$/ });
  expect(slots.map(({ textContent }) => textContent.trim())).toEqual(['12:00', '15:00']);
});

it('refuses to save slots that are too close, and names them', async () => {
  await openEditor();
  await addSlot(MONDAY, '15:01');
  expect(screen.getByRole('alert').textContent).toContain('15:00 and 15:01 on Monday are too close');
  expect(screen.getByRole('button', { name: 'Save' })).toHaveProperty('disabled', true);
});

it('goes back to the default slots after Clear', async () => {
  const { read, save } = await openEditor();
  await press('Clear');
  await save();
  expect(await read()).toMatchObject([{ isDefault: true }, { isDefault: true }]);
});

it('keeps the changes for another try when saving fails', async () => {
  const { save } = await openEditor();
  await addSlot(MONDAY, '20:30');
  const mend = breakCalls(/PUT \/api\/slots/, noSignal);
  await press('Save');
  await screen.findByText(/The server could not be reached/);
  mend();
  expect((await save())[0]).toContain('1 20:30');
});
