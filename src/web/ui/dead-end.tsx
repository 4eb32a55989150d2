import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { Logo } from './logo.tsx';
import { Empty } from './states.tsx';

export const DEAD_LINK = {
  title: 'This link no longer works',
  advice: 'It has expired, was withdrawn, or was not copied whole. Ask whoever sent it for a new one.',
};

/** The whole page for a client whose link leads nowhere. */
export function DeadEnd({ children, ...words }: typeof DEAD_LINK & { children?: ReactNode }) {
  return (
    <main className="mx-auto max-w-md space-y-6 px-4 py-6">
      <h1>
        <Logo />
      </h1>
      <Empty Icon={Link2Off} {...words} />
      {children}
    </main>
  );
}
