import { HOUR } from '../../src/domain/time/durations.ts';
import { uniqueText } from './app.ts';
import { join } from './team.ts';

/** An owner with a Facebook Page and an editor, and what the tests of approvals do with their posts. */
export async function approvalTeam(app) {
  const owner = await app.newUser();
  await owner.connect('Facebook');
  const editor = await join(owner, await app.newUser({ fullName: 'Test Editor' }), 'editor');
  const read = ({ id }, user = owner) => user.call('GET /api/posts/:id', { params: { id } });
  return {
    owner,
    editor,
    read,
    save: (user, more = {}) =>
      user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: app.in(HOUR), ...more }),
    approve: ({ id, version }) =>
      editor.call('POST /api/approvals/approve', { body: { posts: [{ id, version }] } }),
    edit: async (user, post, more = {}) => {
      const body = { version: (await read(post)).version, text: post.postText, ...more };
      return (await user.call('PUT /api/posts/:id', { params: post, body })).post;
    },
  };
}
