import { ExternalLink, Trophy } from 'lucide-react';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { capitalise } from '../../../domain/text/words.ts';
import { PostAgain } from '../../shared/post-again/post-again.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Answer, Card, Figure, Footnote, Nothing, type Query } from '../../ui/card.tsx';
import { afterTitle } from './post-text.ts';

const FIGURES = ['likes', 'comments', 'shares', 'views'] as const;

export function TopPostCard({ query }: { query: Query<'GET /api/dashboard/top-post'> }) {
  return (
    <Card title="Top Performing Post" sandbox={query.data?.sandbox}>
      <Answer query={query}>
        {(post) =>
          post ? (
            <>
              {post.thumbnailUrl && (
                <img
                  src={post.thumbnailUrl}
                  alt=""
                  loading="lazy"
                  className="mb-3 h-36 w-full rounded-xl bg-sunken object-cover object-[50%_35%]"
                />
              )}
              <p className="text-sm font-bold">{post.title}</p>
              <p className="mt-0.5 line-clamp-3 text-sm text-muted">{afterTitle(post)}</p>
              <div className="flex min-h-12 flex-wrap items-center justify-between gap-x-2">
                <Badge tone={post.engagement === null ? 'neutral' : 'good'}>
                  {post.engagement === null ? 'Engagement not available' : `${post.engagement}% engagement`}
                </Badge>
                {post.url && (
                  <a
                    href={post.url}
                    target="_blank"
                    rel="noreferrer"
                    className="link flex min-h-11 items-center gap-1.5 text-sm"
                  >
                    See on {NETWORK_NAMES[post.network].short}
                    <ExternalLink size={14} />
                  </a>
                )}
              </div>
              <dl className="grid grid-cols-4 rounded-xl bg-sunken px-1 py-2.5 text-center">
                {FIGURES.map((name) => (
                  <div key={name}>
                    <dt className="text-xs text-muted">{capitalise(name)}</dt>
                    <dd className="leading-tight font-extrabold">
                      <Figure value={post[name]} />
                    </dd>
                  </div>
                ))}
              </dl>
              <PostAgain postId={post.id} className="mt-3" />
              <Footnote>
                Most likes, comments and shares in 30 days. Engagement is their sum divided by views.
              </Footnote>
            </>
          ) : (
            <Nothing
              Icon={Trophy}
              title="No top post data available."
              advice="Your best post of the last 30 days shows here."
            />
          )
        }
      </Answer>
    </Card>
  );
}
