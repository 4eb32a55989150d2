import { Check } from 'lucide-react';
import type { Plan } from '../../../domain/billing/plans.ts';
import { listNames, NETWORKS } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import { useFacts } from '../../shared/site/facts.tsx';

const SUPPORT = {
  email: 'Email support',
  priority: 'Priority email support',
  chat: 'Live chat',
};

export function PlanFeatures({ plan, className = '' }: { plan: Plan; className?: string }) {
  const { freeSupport } = useFacts();
  return (
    <ul className={`mt-5 grid gap-2.5 border-t border-line pt-5 text-sm ${className}`}>
      {featuresOf(plan, freeSupport).map((feature) => (
        <li key={feature} className="flex gap-2">
          <Check size={16} strokeWidth={3} className="mt-0.5 shrink-0 text-accent" />
          {feature}
        </li>
      ))}
    </ul>
  );
}

function featuresOf(plan: Plan, freeSupport: string): string[] {
  const { aiPostsPerMonth, images, autoSchedulesPerWeek, people } = plan;
  return [
    platformsLine(plan),
    aiPostsPerMonth === null ? 'Unlimited AI posts' : `${aiPostsPerMonth} AI posts/month`,
    images.per === 'total' ? `${images.max} images total` : `${images.max} images/month`,
    autoSchedulesPerWeek !== null && `Auto-schedule ${countOf(autoSchedulesPerWeek, 'post')}/week`,
    plan.inbox && 'Inbox with ready answers',
    plan.calendar && 'Calendar view',
    plan.analytics && 'Performance tracking',
    plan.campaigns && 'Campaign planner',
    plan.analyticsExport && 'Exportable analytics',
    `${countOf(plan.workspaces, 'workspace')}, ${people} ${people === 1 ? 'person' : 'people'}`,
    plan.support === 'community' ? freeSupport : SUPPORT[plan.support],
  ].filter((line) => line !== false);
}

function platformsLine({ platforms }: Plan): string {
  if (platforms === null) return `All 3 platforms, plus ${listNames(NETWORKS.slice(3))}`;
  return platforms === 1 ? '1 platform' : `Up to ${platforms} platforms`;
}
