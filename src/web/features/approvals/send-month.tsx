import { Send } from 'lucide-react';
import { useState } from 'react';
import { useMay, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function SendMonth({ month }: { month: string }) {
  const [mayShare, worksAlone] = [useMay('editor'), useWorksAlone()];
  const [isOpen, setOpen] = useState(false);
  if (!mayShare || worksAlone) return null;
  return (
    <>
      <Button size="compact" onClick={() => setOpen(true)}>
        <Send />
        <span>Send<span className="max-sm:sr-only"> month to client</span></span>
      </Button>
      {isOpen && <ShareDialog month={month} onClose={() => setOpen(false)} />}
    </>
  );
}
