import type { Network } from '../networks/network.ts';
import type { Phase } from '../writing/idea.ts';
import type { PostType } from './brief.ts';
import type { OccasionId } from './occasions.ts';

export const MAX_CAMPAIGNS = 200;
export const MAX_CAMPAIGN_DAYS = 92;
export const MAX_CAMPAIGN_NAME = 80;
export const MAX_PLAN_STEPS = 250;
export const MAX_POSTS_PER_WEEK = 14;

export const GOALS = ['sale', 'launch', 'event'] as const;
export type Goal = (typeof GOALS)[number];

/** `tease` is the share of the days that come before the launch. */
export const GOAL_SHAPES: Record<Goal, { postType: PostType; tease: number }> = {
  sale: { postType: 'promotional', tease: 0.15 },
  launch: { postType: 'promotional', tease: 0.35 },
  event: { postType: 'event', tease: 0.1 },
};

export const CAMPAIGN_STATUSES = ['planning', 'review', 'scheduled', 'running', 'paused', 'ended'] as const;
export type CampaignStatus = (typeof CAMPAIGN_STATUSES)[number];

/** One moment of a plan, which becomes a post on each of its platforms. */
export interface PlanStep {
  /** `YYYY-MM-DDTHH:mm`, on the workspace's clocks. */
  localTime: string;
  phase: Phase;
  platforms: Network[];
  occasion?: OccasionId | undefined;
}

export const postsIn = (plan: PlanStep[]) => plan.reduce((sum, step) => sum + step.platforms.length, 0);

export const inTimeOrder = <Step extends PlanStep>(plan: Step[]) =>
  plan.toSorted((a, b) => a.localTime.localeCompare(b.localTime));
