import type { FastifyInstance } from 'fastify';
import { engagementOf, followersOf, type Engagement } from '../../core/engagement.ts';
import { entryOf } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { actAs, admit, type ByUrn, type Call } from './call.ts';
import { apiError, illegalArgument, notFound } from './errors.ts';
import { findPost } from './posts.ts';
import { decodeValue, listParameter, parameter, rawParameter, requireParameter } from './query.ts';

const ADMINISTERING = { organization: 'rw_organization_admin' };
const HISTORY = 365 * DAY;

const PAGE_METRICS: Record<string, keyof Engagement> = {
  impressionCount: 'views',
  uniqueImpressionsCount: 'reach',
  clickCount: 'clicks',
  likeCount: 'likes',
  commentCount: 'comments',
  shareCount: 'shares',
};
const MEMBER_METRICS: Record<string, keyof Engagement> = {
  IMPRESSION: 'views',
  MEMBERS_REACHED: 'reach',
  REACTION: 'likes',
  COMMENT: 'comments',
  RESHARE: 'shares',
};

export function serveStatistics(app: FastifyInstance, world: World): void {
  app.get('/rest/organizationalEntityShareStatistics', (_request, reply) => {
    const call = admit(world, reply);
    requireParameter(call, 'q', 'organizationalEntity');
    const urn = parameter(call, 'organizationalEntity');
    const page = actAs(call, urn, ADMINISTERING, 'organizationalEntityShareStatistics.FINDER');
    if (!rawParameter(call, 'shares') && !rawParameter(call, 'ugcPosts')) {
      throw illegalArgument('The sandbox has statistics only for listed shares or ugcPosts');
    }
    const elements = ['share', 'ugcPost'].flatMap((type) => statisticsOf(call, page, type));
    return { paging: { start: 0, count: 10, links: [] }, elements };
  });

  app.get<ByUrn>('/rest/networkSizes/:urn', ({ params }, reply) => {
    const call = admit(world, reply);
    requireParameter(call, 'edgeType', 'COMPANY_FOLLOWED_BY_MEMBER');
    const page = actAs(call, params.urn, ADMINISTERING, 'networkSizes.GET');
    return { firstDegreeSize: followersOf(page, world.now()) };
  });

  app.get('/rest/memberCreatorPostAnalytics', (_request, reply) => {
    const call = admit(world, reply);
    requireParameter(call, 'q', 'entity');
    requireParameter(call, 'aggregation', 'TOTAL');
    const [, type = '', raw] = /^\((share|ugc):(.+)\)$/.exec(rawParameter(call, 'entity') ?? '') ?? [];
    const urn = decodeValue('entity', raw);
    requireType(urn, type === 'ugc' ? 'ugcPost' : type);
    const post = findPost(world, urn);
    if (!post) throw notFound();
    actAs(call, post.account.id, { member: 'r_member_postAnalytics' }, 'memberCreatorPostAnalytics.FINDER');
    const metricType = parameter(call, 'queryType');
    const figure = entryOf(MEMBER_METRICS, metricType);
    if (!figure || isRetired(world, metricType)) throw illegalArgument(`${metricType} is not a queryType`);
    return {
      elements: [{ count: engagementOf(world, post)[figure], metricType, targetEntity: { [type]: urn } }],
    };
  });
}

/** Posts that are idle, old or gone are left out. */
function statisticsOf(call: Call, page: Account, type: string) {
  const { world } = call;
  const metrics = Object.entries(PAGE_METRICS).filter(([name]) => !isRetired(world, name));
  return listParameter(call, `${type}s`).flatMap((urn) => {
    requireType(urn, type);
    const post = findPost(world, urn);
    if (post?.account.id !== page.id || post.publishedAt < world.now() - HISTORY) return [];
    const figures = engagementOf(world, post);
    if (figures.interactions === 0) return [];
    const totalShareStatistics = Object.fromEntries(metrics.map(([name, figure]) => [name, figures[figure]]));
    return { organizationalEntity: page.id, [type]: urn, totalShareStatistics };
  });
}

function requireType(urn: string, type: string): void {
  if (!urn.startsWith(`urn:li:${type}:`))
    throw apiError(400, 'INVALID_URN_TYPE', `${urn} must be a ${type} URN`);
}
