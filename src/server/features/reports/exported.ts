import { exported } from '../../infra/db/exported.ts';
import { agencies, monthlyReports, reportLinks, reportOptOuts } from './tables.ts';

export const reportsExported = [
  exported(agencies, ['userId', 'name', 'logo'], {}),
  exported(monthlyReports, ['workspaceId', 'madeBy', 'recipients', 'nextMonth', 'comments'], {}),
  exported(
    reportLinks,
    [
      'id',
      'workspaceId',
      'madeBy',
      'firstDay',
      'lastDay',
      'channelId',
      'comments',
      'mailed',
      'expiresAt',
      'createdAt',
    ],
    { tokenHash: 'A hash', sealedToken: 'An encrypted secret' },
  ),
  exported(reportOptOuts, ['workspaceId', 'createdAt'], { emailHash: 'A hash' }),
];
