import {
  dailyEngagementOf,
  engagementOf,
  followersOf,
  NEW_FOLLOWERS_A_DAY,
} from '../../../core/engagement.ts';
import type { Post } from '../../../core/posts.ts';
import { DAY } from '../../../core/time.ts';
import type { Account } from '../../profiles.ts';
import { graphTime, requirePageToken, type Call } from '../graph/call.ts';
import { daysAsked, insights, lifetimeInsights } from '../graph/insights.ts';
import { graphIdOf } from './fields.ts';

const PAGE_METRICS: Record<string, (page: Account, day: number) => number> = {
  page_media_view: (page, day) => dailyEngagementOf(page, day).views,
  page_total_media_view_unique: (page, day) => dailyEngagementOf(page, day).reach,
  page_post_engagements: (page, day) => dailyEngagementOf(page, day).interactions,
  page_views_total: (page, day) => dailyEngagementOf(page, day).clicks,
  page_follows: followersOf,
  page_daily_follows: () => NEW_FOLLOWERS_A_DAY,
  page_daily_follows_unique: () => NEW_FOLLOWERS_A_DAY,
  page_daily_unfollows_unique: () => 0,
  page_video_views: () => 0,
};

export function postInsights(call: Call, post: Post) {
  requirePageToken(call, 'read_insights');
  const { views, reach, clicks, likes } = engagementOf(call.world, post);
  if (post.format === 'story') {
    return lifetimeInsights(call, post.id, {
      STORY_MEDIA_VIEW: views,
      STORY_TOTAL_MEDIA_VIEW_UNIQUE: reach,
      STORY_INTERACTION: likes,
      PAGES_FB_STORY_REPLIES: 0,
      PAGES_FB_STORY_SHARES: 0,
    });
  }
  return lifetimeInsights(call, graphIdOf(post), {
    post_media_view: views,
    post_total_media_view_unique: reach,
    post_clicks: clicks,
    post_clicks_by_type: { 'other clicks': clicks },
    post_reactions_by_type_total: { like: likes },
    post_reactions_like_total: likes,
  });
}

export function videoInsights(call: Call, post: Post) {
  requirePageToken(call, 'read_insights');
  const { views, likes, comments, shares } = engagementOf(call.world, post);
  const watched = Math.round((post.media[0]?.video?.seconds ?? 0) * 500);
  return lifetimeInsights(call, post.id, {
    blue_reels_play_count: views,
    fb_reels_total_plays: views,
    fb_reels_replay_count: 0,
    post_video_avg_time_watched: watched,
    post_video_view_time: watched * views,
    post_video_likes_by_reaction_type: { REACTION_LIKE: likes },
    post_video_social_actions: { COMMENT: comments, SHARE: shares },
  });
}

export function pageInsights(call: Call, page: Account) {
  requirePageToken(call, 'read_insights');
  const days = daysAsked(call, 90);
  return insights(call, { id: page.id, period: 'day' }, PAGE_METRICS, (measure) => ({
    values: days.map((day) => ({ value: measure(page, day), end_time: graphTime(day + DAY) })),
  }));
}
