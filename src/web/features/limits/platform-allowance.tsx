import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ChannelView } from '../../../contract/platforms.ts';
import { countUnits, tierThatLifts } from '../../../domain/billing/limits.ts';
import { PLANS, type Tier } from '../../../domain/billing/plans.ts';
import { NETWORK_NAMES, type Network } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { explain, UpgradeLink } from '../../shared/plan/explain.tsx';
import { useAllowance } from '../../shared/plan/use-usage.ts';
import { useMay, useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.ts';

const networksOf = (channels: ChannelView[]) => [...new Set(channels.map(({ network }) => network))];

/** How many platforms the plan includes and, when more are connected, the choice of which stay active. */
export function PlatformAllowance({ channels }: { channels: ChannelView[] }) {
  const allowance = useAllowance('platforms');
  const { readOnly } = useWorkspaces();
  const mayChoose = useMay('editor');
  if (!allowance || readOnly) return null;
  const { plan, limit } = allowance;
  const used = networksOf(channels).length;
  const includes = `The ${PLANS[plan].name} plan includes ${countUnits('platforms', limit)}`;
  const liftedBy = tierThatLifts(plan, 'platforms', Math.max(used, limit + 1));

  if (used <= limit || !mayChoose) {
    return (
      <Alert tone="info" className="mb-4">
        {includes}, and you have connected {used}.{' '}
        {used >= limit && liftedBy && <UpgradeLink tier={liftedBy} />}
      </Alert>
    );
  }
  const active = networksOf(channels.filter(({ heldByPlan }) => !heldByPlan));
  return (
    <div className="mb-4">
      <Section
        title="Choose what stays active"
        lead={`${includes}. Posts to the others are held, and nothing is deleted.`}
      >
        <ActivePlatforms key={active.join()} {...{ channels, active, limit, liftedBy }} />
      </Section>
    </div>
  );
}

interface ActivePlatformsProps {
  channels: ChannelView[];
  active: Network[];
  limit: number;
  liftedBy: Tier | null;
}

function ActivePlatforms({ channels, active, limit, liftedBy }: ActivePlatformsProps) {
  const [picked, setPicked] = useState(active);
  const save = useMutation({
    mutationFn: () => api('PUT /api/platforms/active', { body: { platforms: picked } }),
    async onSuccess({ message }) {
      toast('good', message);
      await refresh('GET /api/platforms');
    },
    onError: (error) => toast('bad', 'Your choice was not saved.', explain(error)),
  });
  const toggle = (network: Network, isOn: boolean) =>
    setPicked(isOn ? [...picked, network].slice(-limit) : picked.filter((one) => one !== network));
  const waitingOn = (network: Network) =>
    channels.reduce((sum, one) => sum + (one.network === network ? one.waitingPosts : 0), 0);

  return (
    <>
      <fieldset aria-label="Active platforms" className="grid gap-x-6 sm:grid-cols-2 lg:grid-cols-3">
        {networksOf(channels).map((network) => (
          <CheckField
            key={network}
            type={limit === 1 ? 'radio' : 'checkbox'}
            name="active-platform"
            checked={picked.includes(network)}
            onChange={({ target }) => toggle(network, target.checked)}
          >
            <span className="font-semibold">{NETWORK_NAMES[network].card}</span>{' '}
            {waitingOn(network) > 0 && (
              <span className="text-muted">({countOf(waitingOn(network), 'post')} waiting)</span>
            )}
          </CheckField>
        ))}
      </fieldset>
      <div className="mt-3 flex flex-wrap items-center gap-x-5 gap-y-3 text-sm">
        <Button
          variant="primary"
          busy={save.isPending}
          disabled={picked.length < limit}
          onClick={() => save.mutate()}
        >
          Keep active
        </Button>
        {liftedBy && (
          <p>
            <UpgradeLink tier={liftedBy} /> to bring them all back.
          </p>
        )}
      </div>
    </>
  );
}
