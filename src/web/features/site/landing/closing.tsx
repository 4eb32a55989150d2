import { ArrowRight } from 'lucide-react';
import { ButtonLink } from '../../../ui/button.tsx';
import { KangaBorder, KangaField } from './kanga.tsx';

export function Closing() {
  return (
    <section className="relative mt-20 overflow-hidden rounded-3xl sm:mt-28">
      <KangaField />
      <KangaBorder className="relative" />
      <div className="relative mx-4 my-8 max-w-2xl rounded-2xl bg-surface px-5 py-9 text-center sm:my-14 sm:px-10 md:mx-auto">
        <h2 lang="sw" className="text-3xl font-extrabold tracking-tight sm:text-4xl">
          Haba na haba hujaza kibaba
        </h2>
        <p className="mt-3 text-lg text-muted">
          Little by little fills the measure. Start with one post today.
        </p>
        <ButtonLink to="/register" variant="primary" size="large" className="mt-6">
          Write your first post
          <ArrowRight />
        </ButtonLink>
      </div>
      <KangaBorder className="relative" />
    </section>
  );
}
