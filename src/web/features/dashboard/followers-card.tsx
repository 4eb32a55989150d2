import { Users } from 'lucide-react';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { Answer, Card, Figure, Nothing, type Query } from '../../ui/card.tsx';

const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' });

export function FollowersCard({ query }: { query: Query<'GET /api/dashboard/followers'> }) {
  return (
    <Card title="Followers" sandbox={query.data?.some((account) => account.sandbox)}>
      <Answer query={query}>
        {(accounts) =>
          accounts.length === 0 ? (
            <Nothing
              Icon={Users}
              title="No accounts connected."
              advice="Connect one, and its followers are counted every day."
            />
          ) : (
            <ul className="space-y-3 text-sm">
              {accounts.map(({ channelId, network, name, followers, weekChange }) => (
                <li key={channelId} className="flex items-center gap-3">
                  <NetworkIcon network={network} />
                  <div className="min-w-0 flex-1">
                    <p className="truncate font-semibold">{name}</p>
                    <p className="text-xs text-muted">{NETWORK_NAMES[network].card}</p>
                  </div>
                  <div className="text-right">
                    <p className="font-extrabold">
                      <Figure value={followers} />
                    </p>
                    {weekChange !== null && (
                      <p className={`text-xs ${weekChange > 0 ? 'text-good' : 'text-muted'}`}>
                        {signed.format(weekChange)} in 7 days
                      </p>
                    )}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Answer>
    </Card>
  );
}
