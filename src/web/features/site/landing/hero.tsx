import { ArrowRight } from 'lucide-react';
import { NETWORK_NAMES, NETWORKS } from '../../../../domain/networks/network.ts';
import { TAGLINE } from '../../../../domain/site/pages.ts';
import { NetworkIcon } from '../../../networks/network-icon.tsx';
import { IfSet } from '../../../shared/site/facts.tsx';
import { buttonClass, ButtonLink } from '../../../ui/button.tsx';
import { KangaBorder, KangaField } from './kanga.tsx';
import { ProductPicture } from './product-picture.tsx';

const PHONE = 'rounded-[1.6rem] border-[5px] border-[#241b15] shadow-float';

export function Hero() {
  return (
    <section className="grid items-center gap-10 pt-2 lg:grid-cols-2 lg:gap-12">
      <div>
        <h1>
          <span className="block text-xl font-extrabold text-accent">Chapisha</span>{' '}
          <span className="mt-2 block text-[2rem] leading-[1.1] font-extrabold tracking-tight sm:text-[3.25rem]">
            {TAGLINE}
          </span>
        </h1>
        <p className="mt-5 max-w-lg text-lg text-muted">
          Say what you are selling. Get weeks of posts, each with a picture and a time, published while you
          run your business.
        </p>
        <div className="mt-7 flex flex-wrap gap-3 max-sm:flex-col">
          <ButtonLink to="/register" variant="primary" size="large">
            Get Started for Free
            <ArrowRight />
          </ButtonLink>
          <IfSet fact="selling">
            <a href="#prices" className={buttonClass({ size: 'large' })}>
              See prices
            </a>
          </IfSet>
        </div>
        <div className="mt-7 flex flex-wrap items-center gap-x-4 gap-y-3">
          <ul aria-label="Publishes to" className="flex flex-wrap gap-1.5 max-sm:*:*:first:size-7.5 sm:gap-2">
            {NETWORKS.map((network) => (
              <li key={network} className="flex">
                <NetworkIcon network={network} />
                <span className="sr-only">{NETWORK_NAMES[network].card}</span>
              </li>
            ))}
          </ul>
          <p className="text-sm font-medium text-muted">
            {NETWORKS.length} networks.<IfSet fact="selling"> Pay by M-Pesa.</IfSet>
          </p>
        </div>
      </div>
      <div className="relative overflow-hidden rounded-3xl">
        <KangaField />
        <KangaBorder className="relative" />
        <div className="relative mx-auto grid max-w-lg grid-cols-2 items-start gap-3 px-3 pt-5 pb-6 sm:gap-5 sm:px-7 sm:pt-7">
          <ProductPicture
            name="phone-post"
            alt="A generated post with its picture, ready to schedule"
            loading="eager"
            className={PHONE}
          />
          <ProductPicture
            name="phone-scheduler"
            alt="The Scheduler on a phone"
            loading="eager"
            className={`${PHONE} mt-8`}
          />
        </div>
        <KangaBorder className="relative" />
      </div>
    </section>
  );
}
