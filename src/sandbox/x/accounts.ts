import type { Account } from '../core/world.ts';

export const X_ACCOUNTS: [Account, ...Account[]] = [
  { network: 'x', id: '1800000000000000001', handle: 'sample_cafe', name: 'Sample Cafe' },
  { network: 'x', id: '1800000000000000002', handle: 'sample_salon', name: 'Sample Salon' },
  { network: 'x', id: '1800000000000000003', handle: 'sample_market', name: 'Sample Market' },
];
