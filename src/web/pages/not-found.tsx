import { Compass } from 'lucide-react';
import { ButtonLink } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

export default function NotFound() {
  return (
    <>
      <PageHeader leadOnPhones title="Page not found" lead="There is nothing at this address." />
      <Empty Icon={Compass} title="Let us get you back" advice="The link may be old or mistyped.">
        <ButtonLink to="/" variant="primary">
          Go to the home page
        </ButtonLink>
      </Empty>
    </>
  );
}
