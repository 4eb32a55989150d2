import { findAccount } from '../../../core/accounts.ts';
import { visitorNamed } from '../../../core/people.ts';
import type { Post } from '../../../core/posts.ts';
import { pollProcessing } from '../../../core/processing.ts';
import type { Account } from '../../profiles.ts';
import { isThroughBusiness } from '../accounts.ts';
import { flagOf, requireAccess, requireScopes, type Call, type GraphNode } from '../graph/call.ts';
import { writeComment } from '../graph/comments.ts';
import { invalidParameter } from '../graph/errors.ts';
import { viewer, type Fields } from '../graph/fields.ts';
import { liveStories, paged, postsInRange } from '../graph/paging.ts';
import { uploadingPhase, uploads } from '../uploads.ts';
import { commentNode, listComments, setLike } from './comments.ts';
import { containers, createContainer, statusOf, type Container } from './containers.ts';
import { extrasOf } from './extras.ts';
import { ACCOUNT_FIELDS, MEDIA_FIELDS } from './fields.ts';
import { accountInsights, mediaInsights } from './insights.ts';
import { publishContainer, publishingLimit } from './publish.ts';

const CONTAINER_FIELDS: Fields<Container> = {
  id: (container) => container.id,
  status_code: (container, { world }) => statusOf(world, container),
  status(container, { world }) {
    const status = statusOf(world, container);
    const code = uploads(world).get(container.id)?.flaw ? 2207026 : 2207057;
    return status === 'ERROR' ? `Error: Media upload has failed with error code ${code}` : status;
  },
  video_status({ id }, { world }) {
    const upload = uploads(world).get(id);
    return upload && { uploading_phase: uploadingPhase(upload) };
  },
};

export function findInstagramNode(call: Call, id: string): GraphNode | undefined {
  const { world } = call;
  const container = containers(world).get(id);
  const post = world.posts.find(id);
  const comment = world.comments.find(id);
  const account = (container ?? post ?? comment)?.account ?? findAccount(world, 'instagram', id);
  if (account?.network !== 'instagram') return undefined;
  requireAccess(call, account, id);
  requireScopes(call, 'instagram_basic');

  if (container) {
    return {
      GET() {
        pollProcessing(world, id);
        return viewer(call, CONTAINER_FIELDS, 'id')(container);
      },
    };
  }
  if (comment) return commentNode(call, comment);
  return post ? mediaNode(call, post) : accountNode(call, account);
}

function accountNode(call: Call, account: Account): GraphNode {
  const asPublisher = (handle: () => unknown) => () => {
    requireScopes(call, 'instagram_content_publish', 'pages_read_engagement');
    if (isThroughBusiness(account)) requireScopes(call, 'ads_read');
    return handle();
  };
  return {
    GET: () => viewer(call, ACCOUNT_FIELDS, 'id')(account),
    'GET media': () => paged(call, postsInRange(call, account), viewer(call, MEDIA_FIELDS, 'id')),
    'GET stories': () => paged(call, liveStories(call, account), viewer(call, MEDIA_FIELDS, 'id')),
    'POST likes': () => setLike(call, account, true),
    'DELETE likes': () => setLike(call, account, false),
    'GET insights': () => accountInsights(call, account),
    'GET content_publishing_limit': asPublisher(() => ({ data: [publishingLimit(call.world, account)] })),
    'POST media': asPublisher(() => createContainer(call, account)),
    'POST media_publish': asPublisher(() => publishContainer(call, account)),
  };
}

function mediaNode(call: Call, post: Post): GraphNode {
  return {
    GET: () => viewer(call, MEDIA_FIELDS, 'id')(post),
    'GET insights': () => mediaInsights(call, post),
    'POST comments': () => writeComment(call, post),
    'GET comments': () => listComments(call, post),
    'GET collaborators': () => ({ data: collaboratorsOf(post) }),
    POST() {
      const enabled = flagOf(call.params, 'comment_enabled');
      if (enabled === undefined) throw invalidParameter('The parameter comment_enabled is required');
      requireScopes(call, 'instagram_manage_comments');
      call.world.posts.replace({ ...post, commentsOff: !enabled });
      return { success: true };
    },
    DELETE() {
      requireScopes(call, 'instagram_manage_contents');
      call.world.posts.remove(post);
      return { success: true, deleted_id: post.id };
    },
  };
}

/** Nobody in the sandbox accepts an invitation. */
function collaboratorsOf(post: Post) {
  const { collaborators = [] } = extrasOf(post);
  return collaborators.map((username) => ({
    id: visitorNamed(post.account, username).id,
    username,
    invite_status: 'Pending',
  }));
}
