import { CalendarDays, ChartLine, Sparkles } from 'lucide-react';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { ButtonLink } from '../../ui/button.tsx';

const LOOK = 'flex-1 whitespace-nowrap max-sm:flex-col max-sm:gap-0.5 max-sm:px-1 max-sm:py-2';

export function QuickActions({ className }: { className: string }) {
  return (
    <div className={`flex gap-2 ${className}`}>
      <IfMay least="contributor">
        <ButtonLink to="/ai-post-creation" variant="primary" className={LOOK}>
          <Sparkles />
          Create Post
        </ButtonLink>
      </IfMay>
      <ButtonLink to="/calendar" className={LOOK}>
        <CalendarDays />
        Schedule
      </ButtonLink>
      <ButtonLink to="/analytics" className={LOOK}>
        <ChartLine />
        View Report
      </ButtonLink>
    </div>
  );
}
