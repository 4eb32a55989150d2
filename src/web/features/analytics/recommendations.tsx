import {
  CalendarDays,
  CalendarPlus,
  Clock,
  HandCoins,
  Lightbulb,
  MessageCircleQuestion,
  PartyPopper,
  Shapes,
  Tags,
  Timer,
  Trophy,
} from 'lucide-react';
import { useState } from 'react';
import type { Recommendation } from '../../../contract/analytics.ts';
import { countOf } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { PostAgain } from '../../shared/post-again/post-again.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Answer, Card } from '../../ui/card.tsx';

const FIRST_SHOWN = 3;
const FROM_BUYERS: Recommendation['kind'][] = ['seller', 'unsold', 'answers'];
const ICONS = {
  time: Clock,
  day: CalendarDays,
  format: Shapes,
  angle: Lightbulb,
  type: Tags,
  gap: CalendarPlus,
  occasion: PartyPopper,
  winner: Trophy,
  seller: HandCoins,
  unsold: MessageCircleQuestion,
  answers: Timer,
};

export function Recommendations() {
  const query = useApi('GET /api/analytics/recommendations');
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Card title="Recommendations" sandbox={query.data?.sandbox}>
      <Answer query={query}>
        {({ posts, postsNeeded, recommendations }) => (
          <>
            <p className="-mt-2 mb-3 text-sm text-muted">
              {recommendations.some(({ kind }) => FROM_BUYERS.includes(kind))
                ? 'From your recorded sales, your buyers and your posts.'
                : posts < postsNeeded
                  ? `Too few posts to tell what works for you: ${posts} of the ${postsNeeded} needed have a day's figures.`
                  : `From your calendar and your last ${countOf(posts, 'post')} with figures.`}
            </p>
            <ul className="grid grid-cols-1 gap-3 md:grid-cols-3">
              {recommendations.slice(0, showsAll ? undefined : FIRST_SHOWN).map((item) => (
                <Item key={item.kind} {...item} />
              ))}
            </ul>
            {recommendations.length > FIRST_SHOWN && (
              <Button
                variant="quiet"
                className="mt-2 -mb-2"
                aria-expanded={showsAll}
                onClick={() => setShowsAll(!showsAll)}
              >
                {showsAll ? 'Show fewer' : `Show ${recommendations.length - FIRST_SHOWN} more`}
              </Button>
            )}
          </>
        )}
      </Answer>
    </Card>
  );
}

function Item({ kind, title, evidence, general, action, postId }: Recommendation) {
  const Icon = ICONS[kind];
  const mayWrite = useMay('contributor');
  return (
    <li className="flex flex-col items-start gap-1.5 rounded-xl bg-sunken p-3.5 text-sm">
      <h3 className="flex gap-2 font-bold">
        <Icon size={18} className="mt-px shrink-0 text-accent" />
        {title}
      </h3>
      {general && <Badge tone="info">General advice</Badge>}
      <p className="mb-1.5 max-w-full text-muted">{evidence}</p>
      {mayWrite && (
        <ButtonLink to={action.href} className="mt-auto w-full">
          {action.label}
        </ButtonLink>
      )}
      {postId && <PostAgain postId={postId} className="w-full" />}
    </li>
  );
}
