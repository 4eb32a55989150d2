import { ChevronRight } from 'lucide-react';
import type { NetworkService } from '../../../contract/platforms.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';

const NOTES: Record<string, string> = {
  real: 'Your posts reach real people. It takes a few minutes, and no approval.',
  simulated: 'To try Chapisha. Your posts reach only the sandbox.',
};

interface Props {
  service: NetworkService;
  onChoose: (kind: string) => void;
  onClose: () => void;
}

export function ChooseKind({ service: { network, kinds }, onChoose, onClose }: Props) {
  return (
    <Dialog isMenu title={`Connect ${NETWORK_NAMES[network].card}`} onClose={onClose}>
      <div className="space-y-2">
        {kinds.map(({ kind, label }) => (
          <button
            key={kind}
            type="button"
            onClick={() => onChoose(kind)}
            className="flex min-h-14 w-full items-center gap-3 rounded-2xl border border-edge/60 px-4 py-3 text-left hover:bg-sunken"
          >
            <span className="flex-1">
              <b className="block">{label}</b> <span className="text-sm text-muted">{NOTES[kind]}</span>
            </span>
            <ChevronRight className="shrink-0 text-muted" />
          </button>
        ))}
      </div>
      <DialogActions onClose={onClose} />
    </Dialog>
  );
}
