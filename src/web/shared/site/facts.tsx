import { createContext, use, type ReactNode } from 'react';
import { NO_FACTS, type SiteFacts } from '../../../domain/site/site-facts.ts';

/** When prerendering, each fact is a `{{slot}}` that the server fills. Print a fact as it is, or test it with `IfSet`. */
export const Facts = createContext<SiteFacts>(NO_FACTS);

export const useFacts = () => use(Facts);

/** Shows its children when the fact is set. When prerendering, it marks them for the server to keep or drop. */
export function IfSet({ fact, children }: { fact: keyof SiteFacts; children: ReactNode }) {
  const isSet = useFacts()[fact] !== '';
  return (
    <>
      {import.meta.env.SSR && `{{#${fact}}}`}
      {isSet && children}
      {import.meta.env.SSR && `{{/${fact}}}`}
    </>
  );
}
