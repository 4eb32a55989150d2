import type { ReactNode } from 'react';
import { TONES, type Tone } from './tones.ts';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={`inline-flex items-center gap-1 rounded-full px-2.5 py-1 text-xs font-bold whitespace-nowrap [&>svg]:size-3.5 ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}
