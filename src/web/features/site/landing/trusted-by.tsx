import { Section } from './section.tsx';

const AUDIENCES = [
  {
    image: 'creator',
    ground: 'bg-[#fcd34d]',
    alt: 'A creator filming with a phone and a ring light',
    title: 'Creators',
    text: 'Film on Sunday, and let the week post itself.',
  },
  {
    image: 'brand',
    ground: 'bg-[#fbd9bd]',
    alt: 'A shopkeeper at a stall of honey jars',
    title: 'Brands',
    text: 'Keep your offers in the feed while you serve the queue.',
  },
  {
    image: 'team',
    ground: 'bg-[#bfe3d0]',
    alt: 'Two colleagues planning posts on a calendar',
    title: 'Marketing teams',
    text: 'Run every account from one schedule, and see what worked.',
  },
];

export function TrustedBy() {
  return (
    <Section
      id="who"
      title="Trusted by Creators, Brands, and Marketing Teams"
      lead="Made for whoever does the posting, from a one-person duka to an agency."
    >
      <div className="grid gap-x-4 gap-y-8 sm:grid-cols-3">
        {AUDIENCES.map(({ image, ground, alt, title, text }) => (
          <div key={image}>
            <img
              src={`/images/${image}.svg`}
              alt={alt}
              width={360}
              height={240}
              loading="lazy"
              className={`w-full rounded-3xl ${ground}`}
            />
            <h3 className="mt-4 text-lg font-extrabold">{title}</h3>
            <p className="mt-1 text-muted">{text}</p>
          </div>
        ))}
      </div>
    </Section>
  );
}
