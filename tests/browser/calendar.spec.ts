import { addDays, longDay, weekdayOf } from '../../src/domain/time/dates.ts';
import { photo } from '../support/pictures.ts';
import { atBothWidths, button, expect, expectSoundScreen, test } from './fixtures.ts';

test.use({ timezoneId: 'Asia/Kolkata' });

const today = new Date().toISOString().slice(0, 10);
const monday = addDays(today, 14 - weekdayOf(today));
const [tuesday, wednesday] = [addDays(monday, 1), addDays(monday, 2)];
const dayOf = (page, date) => page.getByRole('region', { name: longDay(date), exact: true });

test('moves, undoes, filters, sets posting slots and fills a gap', async ({ page, user }) => {
  for (const platform of ['Facebook', 'X']) await user.connect(platform);
  // Their slots differ, so that the editor shows both kinds.
  const [shared, ...own] = ['09:00', '12:00', '15:00'].map((time) => ({ weekday: 1, time }));
  for (const [index, channel] of (await user.channels()).entries())
    await user.call('PUT /api/slots', { body: { channelIds: [channel.id], slots: [shared, own[index]] } });
  const media = (await user.upload('jars.jpg', await photo())).id;
  const save = (text, time, more = {}) =>
    user.save({ platform: 'Facebook', text, scheduledTime: `${monday}T${time}`, ...more });
  await save('An idea for <b>later</b>', '23:30', { draft: true });
  const { id } = await save('Market day is Saturday, and the new jars are in', '08:00', { media });
  const tile = (date) => dayOf(page, date).getByRole('listitem').filter({ hasText: 'Market day' });
  const gaps = (date) => dayOf(page, date).getByRole('link', { name: /^Write for/ });

  async function expectMovedThenUndo(date: string, time: string, utc: string) {
    await expect(tile(date)).toContainText(time);
    expect((await user.post(id)).scheduledTime).toBe(`${date}T${utc}:00.000Z`);
    await expect(button(page, 'Undo')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(tile(monday)).toContainText('08:00');
    await expect(tile(monday).getByRole('link')).toBeFocused();
  }

  await atBothWidths(page, async (width) => {
    const isPhone = width === 360;
    await page.goto(`/calendar?date=${monday}`);
    await expect(button(page, isPhone ? 'Agenda' : 'Month')).toHaveAttribute('aria-pressed', 'true');
    await expect(tile(monday).getByRole('link')).toHaveAttribute('href', `/compose?post=${id}`);
    await expectSoundScreen(page, isPhone ? 'calendar-agenda' : 'calendar-month');
    // The top corner of a day is none of its slots.
    await tile(monday).dragTo(dayOf(page, tuesday), { targetPosition: { x: 8, y: 8 } });
    await expectMovedThenUndo(tuesday, '08:00', '05:00');

    await button(page, 'Week').click();
    await expect(page).toHaveURL(/view=week/);
    await page.getByRole('button', { name: /^Move: Market day/ }).press('Enter');
    await page.getByLabel('Date and time (Nairobi time)').fill(`${wednesday}T14:55`);
    await page.keyboard.press('Enter');
    await expectMovedThenUndo(wednesday, '14:55', '11:55');

    const [slot, utc] = isPhone ? ['17:30', '14:30'] : ['18:15', '15:15'];
    await button(page, 'Posting slots').click();
    if (isPhone) await expectSoundScreen(page, 'calendar-slots');
    await button(page, 'Clear').click();
    await page.getByLabel('Days').selectOption('Weekdays');
    await page.getByLabel('Time', { exact: true }).fill(slot);
    await button(page, 'Add slot').click();
    await button(page, 'Save').click();
    await expect(gaps(tuesday)).toHaveText([slot]);
    await tile(monday).dragTo(gaps(tuesday));
    await expectMovedThenUndo(tuesday, slot, utc);
    if (isPhone) await expectSoundScreen(page, 'calendar-week');

    if (isPhone) await page.getByRole('button', { name: 'Filter' }).click();
    await page.getByLabel('Account', { exact: true }).selectOption({ index: 1 });
    await expect(gaps(tuesday)).toHaveAttribute('href', /&account=/);
    await gaps(tuesday).click();
    await expect(page.getByRole('checkbox', { name: /on X$/ })).not.toBeChecked();
    await expect(page.getByRole('checkbox', { name: /on Facebook$/ })).toBeChecked();
    await expect(page.getByLabel('Date and time (Nairobi time)')).toHaveValue(`${tuesday}T${slot}`);
    await page.goBack();
    await dayOf(page, tuesday)
      .getByRole('link', { name: /^Generate for/ })
      .click();
    await expect(page.getByLabel('Start at')).toHaveValue(`${tuesday}T${slot}`);
    await expect(page.getByRole('radio', { name: 'One post' })).toBeChecked();
    await page.goBack();

    await page.getByLabel('State').selectOption('Drafts');
    await expect(page).toHaveURL(/show=drafts/);
    await expect(dayOf(page, monday)).toContainText('for <b>later</b>');
    await expect(tile(monday)).toHaveCount(0);
  });

  await page.getByRole('link', { name: 'AI Post Creation' }).click();
  await expect(page.getByRole('radio', { name: 'This week' })).toBeChecked();
  await expect(page.getByLabel('Schedule Type')).toHaveValue('auto');
});
