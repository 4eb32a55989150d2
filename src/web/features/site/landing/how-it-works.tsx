import type { ReactNode } from 'react';
import { ProductPicture } from './product-picture.tsx';
import { Section } from './section.tsx';

const FRAME =
  'rounded-2xl border border-line shadow-float max-sm:aspect-3/4 max-sm:object-cover max-sm:object-top';

export function HowItWorks() {
  return (
    <Section
      id="how"
      title="From one sentence to a month of posts"
      lead="How it works, in four steps. The pictures are the real product, with a sample honey business on simulated networks."
    >
      <div className="grid items-center gap-x-12 gap-y-10 lg:grid-cols-3 lg:gap-y-16">
        <div className="grid gap-8">
          <Step number={1} title="Connect your accounts">
            Approve Chapisha on each network's own page. We never see those passwords.
          </Step>
          <Step number={2} title="Say what you sell">
            Add your photos and type “Acacia honey 850, forest honey 950”. That is enough. With no photo, each
            post gets a poster.
          </Step>
        </div>
        <div className="rounded-3xl bg-accent-soft p-4 sm:p-6 lg:col-span-2">
          <ProductPicture
            name="phone-form"
            wide="wide-form"
            alt="The post form, with two jars of honey and their prices"
            className={FRAME}
          />
        </div>
        <div className="grid gap-8 lg:order-last">
          <Step number={3} title="Check, then schedule">
            Change any word, picture or time. Nothing goes out until you say so.
          </Step>
          <Step number={4} title="Get back to work">
            The Scheduler shows what is out and what is next. If a network refuses a post, you are told why in
            plain words.
          </Step>
        </div>
        <div className="rounded-3xl bg-sunken p-4 sm:p-6 lg:col-span-2">
          <ProductPicture
            name="phone-scheduler"
            wide="wide-scheduler"
            alt="The Scheduler, listing posts with their networks, times and status"
            className={FRAME}
          />
        </div>
      </div>
    </Section>
  );
}

function Step({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  return (
    <div className="flex gap-4">
      <span className="grid size-9 shrink-0 place-items-center rounded-xl rounded-bl-sm bg-ink font-extrabold text-page">
        {number}
      </span>
      <div>
        <h3 className="pt-1 text-xl font-extrabold tracking-tight">{title}</h3>
        <p className="mt-2 leading-relaxed text-muted">{children}</p>
      </div>
    </div>
  );
}
