import type { Approval } from '../../../domain/posts/approval.ts';
import type { Tone } from '../../ui/tones.ts';

export const APPROVAL_LOOKS: Record<Approval, [label: string, tone: Tone]> = {
  pending: ['To approve', 'info'],
  changes: ['Change asked', 'warn'],
  approved: ['Approved', 'good'],
};
