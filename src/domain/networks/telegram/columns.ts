import { networkColumns } from '../columns.ts';

export const telegramColumns = networkColumns({
  columns: {
    telegramSilent: { label: 'without sound', headings: 'telegramsilent telegramdisablenotification' },
  },
  read: (cells) => ({ silent: cells.flag('telegramSilent') }),
});
