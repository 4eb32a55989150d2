import { byFolder } from './by-folder.ts';
import type { GuideStep } from './guide-step.ts';

export const GUIDES = byFolder(
  import.meta.glob<GuideStep[]>('./*/guide.tsx', { eager: true, import: 'guide' }),
);
