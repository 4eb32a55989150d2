import type { ReactNode } from 'react';

export function Section({
  id,
  title,
  lead,
  children,
}: {
  id: string;
  title: string;
  lead: string;
  children: ReactNode;
}) {
  return (
    <section id={id} className="mt-20 sm:mt-28">
      <h2 className="max-w-2xl text-3xl font-extrabold tracking-tight text-balance sm:text-4xl">{title}</h2>
      <p className="mt-3 mb-8 max-w-2xl text-lg text-muted sm:mb-10">{lead}</p>
      {children}
    </section>
  );
}
