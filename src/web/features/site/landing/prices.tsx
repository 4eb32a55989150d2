import type { ReactNode } from 'react';
import { Section } from './section.tsx';

export function Prices({ children }: { children: ReactNode }) {
  return (
    <Section
      id="prices"
      title="Priced in shillings, paid by M-Pesa"
      lead="No dollar card needed. Every account starts free, and paying for a year gives you two months on us."
    >
      <div className="grid gap-5 sm:grid-cols-2 lg:grid-cols-4 lg:gap-4">{children}</div>
    </Section>
  );
}
