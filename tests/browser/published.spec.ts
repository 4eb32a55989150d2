import { photo } from '../support/pictures.ts';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test('edits a published post, and then deletes it', async ({ page, user, sandbox }) => {
  await user.connect('Facebook');
  const post = await user.save({ platform: 'Facebook', text: 'Jars at KES 5,000', scheduledTime: 'now' });
  await user.call('POST /api/posts/execute/:id', { params: post });
  await page.goto('/post-scheduler');
  await button(page, /^Details and actions/).click();
  await button(page, 'Edit or delete').click();
  await page.getByLabel('Text', { exact: true }).fill('Jars at KES 500');
  await expectSoundScreen(page, 'edit-published');
  await button(page, 'Save changes').click();
  await button(page, 'Change it').click();
  await expect(page.getByText('It is changed on Facebook.')).toBeVisible();
  expect(await sandbox.copiesOf('Jars at KES 500')).toHaveLength(1);

  await button(page, 'Edit or delete').click();
  await button(page, 'Delete from Facebook').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog').getByText('Deleted', { exact: true }).first()).toBeVisible();
  expect(await sandbox.copiesOf('Jars at KES 500')).toHaveLength(0);
});

test('gives an Instagram photo a place, a tag and a collaborator', async ({ page, user }) => {
  await user.connect('Instagram');
  const media = (await user.upload('jars.jpg', await photo())).id;
  const { id } = await user.save({ platform: 'Instagram', text: 'New jars', media, draft: true });
  await page.goto(`/compose?post=${id}`);
  await button(page, 'Place, people and cover').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Sample Cafe/ })
    .click();
  await page.getByLabel('Tag someone').fill('@Sample.Baker');
  await button(page, 'Tag').click();
  await button(page, /^Move @sample.baker/).click({ position: { x: 64, y: 20 } });
  await page.getByLabel('Invite a collaborator').fill('sample.farm');
  await button(page, 'Invite').click();
  await expectSoundScreen(page, 'instagram-extras');
  await button(page, 'Done').click();
  await button(page, /^Save/).click();
  await expect
    .poll(async () => (await user.post(id)).deliveries[0].options)
    .toMatchObject({
      place: { name: 'Sample Cafe' },
      peopleTags: [{ username: 'sample.baker', x: 0.25 }],
      collaborators: ['sample.farm'],
    });
});
