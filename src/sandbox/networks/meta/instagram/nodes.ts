import { findAccount } from '../../../core/accounts.ts';
import { commentsOn } from '../../../core/engagement.ts';
import type { Post } from '../../../core/posts.ts';
import { pollProcessing } from '../../../core/processing.ts';
import type { Account } from '../../profiles.ts';
import { isThroughBusiness } from '../accounts.ts';
import { requireAccess, requireScopes, type Call, type GraphNode } from '../graph/call.ts';
import { writeComment } from '../graph/comments.ts';
import { viewer, type Fields } from '../graph/fields.ts';
import { liveStories, paged, postsInRange } from '../graph/paging.ts';
import { uploadingPhase, uploads } from '../uploads.ts';
import { containers, createContainer, statusOf, type Container } from './containers.ts';
import { ACCOUNT_FIELDS, COMMENT_FIELDS, MEDIA_FIELDS } from './fields.ts';
import { accountInsights, mediaInsights } from './insights.ts';
import { publishContainer, publishingLimit } from './publish.ts';

const CONTAINER_FIELDS: Fields<Container> = {
  id: (container) => container.id,
  status_code: (container, { world }) => statusOf(world, container),
  status(container, { world }) {
    const status = statusOf(world, container);
    return status === 'ERROR' ? 'Error: Media upload has failed with error code 2207026' : status;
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
  const account = (container ?? post)?.account ?? findAccount(world, 'instagram', id);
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
    'POST comments': () => writeComment(call, 'instagram', post),
    'GET comments'() {
      requireScopes(call, 'instagram_manage_comments');
      return paged(
        call,
        commentsOn(call.world, post).toReversed(),
        viewer(call, COMMENT_FIELDS, 'text,timestamp'),
      );
    },
    DELETE() {
      requireScopes(call, 'instagram_manage_contents');
      call.world.posts.remove(post);
      return { success: true, deleted_id: post.id };
    },
  };
}
