import type { CsvColumns } from '../../../../domain/csv.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { NOT_AVAILABLE } from '../../../../domain/results/figures.ts';
import { POST_FORMAT_NAMES } from '../../../../domain/results/post-format.ts';
import { capitalise } from '../../../../domain/text.ts';
import { ANGLE_NAMES } from '../../../../domain/writing/idea.ts';
import type { ExportedResult } from '../results/post-results.ts';

export function resultColumns(timeZone: string, campaigns: Map<string, string>): CsvColumns<ExportedResult> {
  // Swedish writes "2027-01-05 14:55", which every spreadsheet reads as a date.
  const local = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return {
    [`Published (${timeZone})`]: ({ publishedAt }) => local.format(publishedAt),
    Network: ({ network }) => NETWORK_NAMES[network].short,
    Account: ({ account }) => account,
    Text: ({ text }) => text,
    Type: ({ type }) => capitalise(type),
    Format: ({ format }) => POST_FORMAT_NAMES[format],
    Angle: ({ angle }) => angle && ANGLE_NAMES[angle],
    Campaign: ({ campaignId }) => campaignId && (campaigns.get(campaignId) ?? campaignId),
    Writer: ({ generated }) => (generated ? 'Generated' : 'Hand-written'),
    Views: ({ views }) => views ?? NOT_AVAILABLE,
    Likes: ({ likes }) => likes ?? NOT_AVAILABLE,
    Comments: ({ comments }) => comments ?? NOT_AVAILABLE,
    Shares: ({ shares }) => shares ?? NOT_AVAILABLE,
    Interactions: ({ interactions }) => interactions ?? NOT_AVAILABLE,
    'Engagement (%)': ({ engagement }) => engagement ?? NOT_AVAILABLE,
    [`Figures read (${timeZone})`]: ({ readAt }) => (readAt ? local.format(readAt) : NOT_AVAILABLE),
    Source: ({ sandbox, network }) => (sandbox ? 'Sandbox' : NETWORK_NAMES[network].short),
    Link: ({ url }) => url,
  };
}
