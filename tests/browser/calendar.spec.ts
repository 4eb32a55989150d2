import { addDays } from '../../src/domain/calendar.ts';
import { dateName, weekdayOf } from '../../src/web/features/dashboard/dates.ts';
import { photo } from '../support/pictures.ts';
import { expect, expectSoundScreen, test } from './fixtures.ts';

test.use({ timezoneId: 'Asia/Kolkata' });

const today = new Date().toISOString().slice(0, 10);
const monday = addDays(today, 14 - weekdayOf(today));
const [tuesday, wednesday] = [addDays(monday, 1), addDays(monday, 2)];
const dayOf = (page, date) => page.getByRole('region', { name: dateName(date), exact: true });

async function plan(user) {
  await user.connect('Facebook');
  const media = (await user.upload('jars.jpg', await photo())).id;
  const save = (text, time, more = {}) =>
    user.save({ platform: 'Facebook', text, scheduledTime: `${monday}T${time}`, ...more });
  await save('An idea for <b>later</b>', '23:30', { draft: true });
  return save('Market day is Saturday, and the new jars are in', '08:00', { media });
}

test('on a phone: the agenda, moving by keyboard, undo, and posting slots', async ({ page, user }) => {
  const post = await plan(user);
  await page.goto(`/calendar?date=${monday}`);
  const tile = (date) => dayOf(page, date).getByRole('link', { name: /Market day/ });
  await expect(tile(monday)).toContainText('08:00');
  await expect(tile(monday)).toHaveAttribute('href', `/compose?post=${post.id}`);
  await expect(dayOf(page, monday).getByRole('link', { name: /^Write for/ })).toHaveText(['13:00', '19:00']);

  await page.getByRole('button', { name: /^Move: Market day/ }).press('Enter');
  await page.getByLabel('Date and time (Nairobi time)').fill(`${tuesday}T14:55`);
  await page.keyboard.press('Enter');
  await expect(tile(tuesday)).toContainText('14:55');
  expect((await user.post(post.id)).scheduledTime).toBe(`${tuesday}T11:55:00.000Z`);
  await expectSoundScreen(page, 'calendar-agenda');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(tile(monday)).toContainText('08:00');

  await page.getByRole('button', { name: 'Posting slots' }).click();
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByLabel('Days').selectOption('Weekdays');
  await page.getByLabel('Time', { exact: true }).fill('17:30');
  await page.getByRole('button', { name: 'Add slot' }).click();
  await expectSoundScreen(page, 'calendar-slots');
  await page.getByRole('button', { name: 'Save' }).click();
  const gaps = dayOf(page, tuesday).getByRole('link', { name: /^Write for/ });
  await expect(gaps).toHaveText(['17:30']);
  await expect(gaps).toHaveAttribute('href', `/compose?at=${tuesday}T14:30:00.000Z`);
});

test('on a wide screen: the month, dragging to a day and to a slot, and filters', async ({ page, user }) => {
  const post = await plan(user);
  await page.setViewportSize({ width: 1280, height: 1100 });
  await page.goto(`/calendar?date=${monday}`);
  const tile = (date) => dayOf(page, date).getByRole('listitem').filter({ hasText: 'Market day' });
  await tile(monday).dragTo(dayOf(page, tuesday));
  await expect(tile(tuesday)).toContainText('08:00');
  await expectSoundScreen(page, 'calendar-month');

  await page.getByRole('button', { name: 'Week', exact: true }).click();
  await tile(tuesday).dragTo(dayOf(page, wednesday).getByRole('listitem').filter({ hasText: '19:00' }));
  await expect(tile(wednesday)).toContainText('19:00');
  expect((await user.post(post.id)).scheduledTime).toBe(`${wednesday}T16:00:00.000Z`);
  await expectSoundScreen(page, 'calendar-week');

  await page.getByLabel('State').selectOption('Drafts');
  await page.reload();
  await expect(dayOf(page, monday)).toContainText('for <b>later</b>');
  await expect(tile(wednesday)).toHaveCount(0);
});
