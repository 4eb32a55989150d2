import {
  dailyEngagementOf,
  engagementOf,
  NEW_FOLLOWERS_A_DAY,
  type Engagement,
} from '../../../core/engagement.ts';
import type { Post } from '../../../core/posts.ts';
import { DAY } from '../../../core/time.ts';
import type { Account } from '../../profiles.ts';
import { graphTime, requireScopes, type Call } from '../graph/call.ts';
import { invalidParameter } from '../graph/errors.ts';
import { daysAsked, insights, lifetimeInsights } from '../graph/insights.ts';

const ACCOUNT_METRICS: Record<string, (day: Engagement) => number> = {
  views: (day) => day.views,
  reach: (day) => day.reach,
  likes: (day) => day.likes,
  comments: (day) => day.comments,
  shares: (day) => day.shares,
  saves: (day) => day.saves,
  replies: () => 0,
  reposts: () => 0,
  total_interactions: (day) => day.interactions,
  accounts_engaged: (day) => day.likes,
  profile_links_taps: (day) => day.clicks,
  follows_and_unfollows: () => NEW_FOLLOWERS_A_DAY,
  follower_count: () => NEW_FOLLOWERS_A_DAY,
};

const SERIES_METRICS = ['reach', 'follower_count'];

export function mediaInsights(call: Call, post: Post) {
  requireScopes(call, 'instagram_manage_insights');
  const { views, reach, likes, comments, shares, saves, clicks, interactions } = engagementOf(
    call.world,
    post,
  );
  const watched = Math.round((post.media[0]?.video?.seconds ?? 0) * 500);
  const reactions = { likes, comments, saved: saves };
  const visits = { follows: 0, profile_visits: clicks, profile_activity: 0 };
  const watching = {
    ig_reels_avg_watch_time: watched,
    ig_reels_video_view_total_time: watched * views,
    reels_skip_rate: 0,
  };
  return lifetimeInsights(call, post.id, {
    views,
    reach,
    shares,
    total_interactions: interactions,
    reposts: 0,
    ...(post.format === 'story' ? { replies: 0, link_clicks: 0, navigation: 0 } : reactions),
    ...(post.format === 'reel' ? watching : visits),
  });
}

export function accountInsights(call: Call, account: Account) {
  requireScopes(call, 'instagram_manage_insights');
  const days = daysAsked(call, 30);
  return insights(call, { id: account.id, period: 'day' }, ACCOUNT_METRICS, (measure, name) => {
    const values = days.map((day) => ({
      value: measure(dailyEngagementOf(account, day)),
      end_time: graphTime(day + DAY),
    }));
    if (call.params.metric_type === 'total_value') {
      return { total_value: { value: values.reduce((sum, { value }) => sum + value, 0) } };
    }
    if (!SERIES_METRICS.includes(name)) throw invalidParameter(`${name} needs metric_type=total_value`);
    return { values };
  });
}
