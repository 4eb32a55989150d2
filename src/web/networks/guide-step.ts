import type { ReactNode } from 'react';

/** One step towards the credentials of a network that has no consent page. */
export interface GuideStep {
  title: string;
  says: ReactNode;
  /** Each reaches the network's `auth.connect` under its `name`. */
  fields?: {
    name: string;
    label: string;
    placeholder?: string;
    hint?: string;
    optional?: boolean;
    isSecret?: boolean;
  }[];
}
