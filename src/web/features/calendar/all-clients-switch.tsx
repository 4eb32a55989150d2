import { Check } from 'lucide-react';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import type { Address } from './use-address.ts';

export function AllClientsSwitch({ address }: { address: Address }) {
  const { isAllClients } = address;
  if (useWorkspaces().all.length < 2) return null;
  return (
    <Button
      size="compact"
      variant={isAllClients ? 'primary' : 'secondary'}
      aria-pressed={isAllClients}
      onClick={() => address.set('clients', isAllClients ? '' : 'all')}
    >
      {isAllClients && <Check />}
      All clients
    </Button>
  );
}
