import type { FastifyInstance } from 'fastify';
import { originOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { avatarPath } from '../../pages/paths.ts';
import { organizationOf } from './accounts.ts';
import { actAs, admit, requireScope, type ByUrn } from './call.ts';
import { illegalArgument, notFound } from './errors.ts';
import { findPost, viewOfPost } from './posts.ts';
import { paged, parameter, rawParameter, requireParameter } from './query.ts';
import { lastPartOf } from './urns.ts';

/** The scope that reads a member's posts is closed to new apps. */
const READING = { organization: 'r_organization_social' };

export function serveIdentities(app: FastifyInstance, world: World): void {
  app.get('/v2/userinfo', (request, reply) => {
    const call = admit(world, reply);
    requireScope(call, 'openid', 'userinfo.GET.NO_VERSION');
    const { account, scopes } = call.grant;
    const profile = { name: account.name, picture: originOf(request) + avatarPath(world, account) };
    return { sub: lastPartOf(account.id), ...(scopes.includes('profile') && profile) };
  });

  app.get('/v2/me', (_request, reply) => {
    const call = admit(world, reply);
    requireScope(call, 'r_basicprofile', 'me.GET.NO_VERSION');
    const { id, name, handle: vanityName } = call.grant.account;
    const [localizedFirstName, ...rest] = name.split(' ');
    return { id: lastPartOf(id), localizedFirstName, localizedLastName: rest.join(' '), vanityName };
  });

  app.get('/rest/organizationAcls', (_request, reply) => {
    const call = admit(world, reply);
    requireScope(call, 'rw_organization_admin', 'organizationAcls.FINDER-roleAssignee');
    requireParameter(call, 'q', 'roleAssignee');
    const member = call.grant.account;
    const { id, name } = organizationOf(member);
    // LinkedIn has been seen to use either name.
    const field = name === 'Sample Salon' ? 'organizationTarget' : 'organization';
    const acl = { role: 'ADMINISTRATOR', state: 'APPROVED', roleAssignee: member.id, [field]: id };
    const fits = (['role', 'state'] as const).every(
      (key) => (rawParameter(call, key) ?? acl[key]) === acl[key],
    );
    return paged(call, fits ? [acl] : [], (element) => element);
  });

  app.get<{ Params: { id: string } }>('/rest/organizations/:id', ({ params: { id } }, reply) => {
    const call = admit(world, reply);
    if (!/^\d+$/.test(id)) throw illegalArgument('An organization is read by its number');
    const scopes = { organization: 'rw_organization_admin' };
    const { name, handle } = actAs(call, `urn:li:organization:${id}`, scopes, 'organizations.GET');
    return { id: Number(id), localizedName: name, vanityName: handle };
  });
}

export function servePostReads(app: FastifyInstance, world: World): void {
  app.get('/rest/posts', (_request, reply) => {
    const call = admit(world, reply);
    requireParameter(call, 'q', 'author');
    const author = actAs(call, parameter(call, 'author'), READING, 'posts.FINDER-author');
    const order = rawParameter(call, 'sortBy') ?? 'LAST_MODIFIED';
    if (!['CREATED', 'LAST_MODIFIED'].includes(order)) throw illegalArgument(`Cannot sort by ${order}`);
    const posts = world.posts.newestOf(author);
    if (order === 'LAST_MODIFIED') {
      posts.sort((a, b) => (b.editedAt ?? b.publishedAt) - (a.editedAt ?? a.publishedAt));
    }
    return paged(call, posts, (post) => viewOfPost(world, post));
  });

  app.get<ByUrn>('/rest/posts/:urn', ({ params }, reply) => {
    const call = admit(world, reply);
    const post = findPost(world, params.urn);
    if (!post) throw notFound();
    actAs(call, post.account.id, READING, 'posts.GET');
    return viewOfPost(world, post);
  });
}
