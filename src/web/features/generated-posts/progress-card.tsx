import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Progress } from '../../ui/states.tsx';

interface Props {
  label: string;
  done: number;
  total: number;
  onStop: () => void;
  children?: ReactNode;
}

export function ProgressCard({ label, done, total, onStop, children }: Props) {
  return (
    <div className="card stays-in-reach z-20 flex items-center gap-4 p-4 shadow-float">
      <div className="min-w-0 flex-1 space-y-2 text-sm">
        <p className="font-semibold tabular-nums">
          {label}: {done.toLocaleString('en')} of {total.toLocaleString('en')}
        </p>
        <Progress label={label} share={total > 0 ? done / total : 0} />
        {children && <p className="text-muted">{children}</p>}
      </div>
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}
