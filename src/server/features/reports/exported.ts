import { exported } from '../../infra/db/exported.ts';
import { agencies, monthlyReports, reportLinks, reportOptOuts } from './tables.ts';

export const reportsExported = [
  exported(agencies, ['userId', 'name', 'logo'], {}),
  exported(
    monthlyReports,
    ['workspaceId', 'madeBy', 'recipients', 'nextMonth', 'comments', 'showsSales'],
    {},
  ),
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
      'showsSales',
      'expiresAt',
      'createdAt',
    ],
    { tokenHash: 'A hash', sealedToken: 'An encrypted secret' },
  ),
  exported(reportOptOuts, ['workspaceId', 'createdAt'], { emailHash: 'A hash' }),
];
