import { HandCoins } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from '../../ui/button.tsx';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import { useMay } from '../workspace/use-workspaces.ts';
import type { SoldFrom } from './sale-form.tsx';

const SaleDialog = lazyDialog('Record a sale', () => import('./sale-form.tsx'));

interface Props extends SoldFrom, Omit<ComponentProps<typeof Button>, 'onClick' | 'children'> {
  /** An open dialog should close on this, or it would cover the notice that offers Undo. */
  onRecorded?: () => void;
}

/** The button that records a sale, credited to whatever it is given. A viewer does not get it. */
export function SoldOne({ postId, productId, channelId, inboxItemId, onRecorded, ...button }: Props) {
  const [isOpen, setOpen] = useState(false);
  if (!useMay('contributor')) return null;
  return (
    <>
      <Button size="compact" {...button} onClick={() => setOpen(true)}>
        <HandCoins />
        I sold one
      </Button>
      {isOpen && (
        <SaleDialog
          from={{ postId, productId, channelId, inboxItemId }}
          onRecorded={onRecorded}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
