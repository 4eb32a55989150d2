import { useMutation } from '@tanstack/react-query';
import type { CampaignView } from '../../../contract/campaigns.ts';
import { queryClient } from '../../api/queries.ts';

/** Runs a call that changes a campaign, and shows the campaign as it then is. */
export function useCampaignChange<Answer extends CampaignView = CampaignView>(
  onDone?: (campaign: Answer) => unknown,
) {
  return useMutation({
    mutationFn: (call: () => Promise<Answer>) => call(),
    onSuccess(campaign) {
      queryClient.setQueryData(['GET /api/campaigns/:id', { params: { id: campaign.id } }], campaign);
      return onDone?.(campaign);
    },
  });
}
