import type { CampaignSummary } from '../../../contract/campaigns.ts';
import { countOf } from '../../../domain/text/words.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Link } from '../../ui/link.tsx';
import { Progress } from '../../ui/states.tsx';
import { daysName, GOAL_WORDS, STATUS_LOOKS } from './words.ts';

export function CampaignCard({ campaign }: { campaign: CampaignSummary }) {
  const { id, name, goal, platforms, posts } = campaign;
  return (
    <Link to={`/campaigns/${id}`} className="card flex h-full flex-col gap-3 p-4 hover:border-edge sm:p-5">
      <div className="flex items-start justify-between gap-3">
        <h2 className="min-w-0 text-lg leading-tight font-bold">{name}</h2>
        <Status campaign={campaign} />
      </div>
      <p className="flex-1 text-sm text-muted">
        {GOAL_WORDS[goal].name} · {daysName(campaign)}
      </p>
      {posts.saved > 0 && <Progress label="Posted" share={posts.published / posts.saved} />}
      <div className="flex items-center justify-between gap-3 text-sm text-muted">
        <NetworkIcons networks={platforms} />
        {posts.saved > 0
          ? `${posts.published} of ${posts.saved} posted`
          : `${countOf(posts.planned, 'post')} planned`}
      </div>
    </Link>
  );
}

export function Status({ campaign }: { campaign: CampaignSummary }) {
  const [label, tone] = STATUS_LOOKS[campaign.status];
  return <Badge tone={tone}>{label}</Badge>;
}
