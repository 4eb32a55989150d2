import { MapPin } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { ShopPage, ShopProduct } from '../../../../contract/shop-page.ts';
import { contrast, inkOn, mix } from '../../../../domain/posters/colour.ts';
import { firstCharacters } from '../../../../domain/text/words.ts';
import { shortDay } from '../../../../domain/time/dates.ts';
import styles from './shop.css?inline';

const USUAL_COLOUR = '#b93c0b';
const SURFACES = { light: '#ffffff', dark: '#201c19' };
// More than text needs, since the buttons are filled with the same colour.
const PRICE_CONTRAST = 6;
const DESCRIPTION_LETTERS = 120;
const PICTURES_IN_SIGHT = 2;

export function ShopDocument({ shop }: { shop: ShopPage }) {
  const { name, sells, place, whatsapp, payment, logoUrl, url, sharingImageUrl, chatUrl, products, search } =
    shop;
  const description = firstCharacters(sells, DESCRIPTION_LETTERS) || "See today's prices, and order.";
  const isChat = shop.opens === 'whatsapp';
  const tags = (
    <>
      <link rel="canonical" href={url} />
      <meta name="description" property="og:description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={name} />
      <meta property="og:url" content={url} />
      {sharingImageUrl && <meta property="og:image" content={sharingImageUrl} />}
      <meta name="twitter:card" content="summary" />
    </>
  );
  return (
    <Document title={name} colour={shop.colour} iconUrl={logoUrl} tags={tags}>
      <header>
        {logoUrl && <img src={logoUrl} alt="" width={80} height={80} />}
        <h1>{name}</h1>
        {sells && <p>{sells}</p>}
        {place && (
          <p>
            <MapPin size={15} /> {place}
          </p>
        )}
        {chatUrl && (
          <a href={chatUrl} rel="nofollow">
            {isChat ? `WhatsApp ${whatsapp}` : 'Visit our online shop'}
          </a>
        )}
      </header>
      <main>
        {search && (
          <form>
            <input
              type="search"
              name="search"
              aria-label="Search products"
              placeholder="Search products"
              maxLength={80}
              defaultValue={search.words}
            />
            {search.from && <input type="hidden" name="from" value={search.from} />}
            <button>Search</button>
          </form>
        )}
        {products.length > 0 ? (
          <ul>
            {products.map((product, at) => (
              <Product
                key={product.id}
                {...product}
                verb={isChat ? 'Order on WhatsApp' : 'Order online'}
                isInSight={at < PICTURES_IN_SIGHT}
              />
            ))}
          </ul>
        ) : (
          <div className="note">
            <p>{search ? 'No product matches that.' : 'No products are listed yet. Ask us what we have.'}</p>
            {search && <a href={search.allUrl}>Show all products</a>}
          </div>
        )}
        <Paging {...shop.paging} />
      </main>
      <footer>
        {payment && <p>{payment}</p>}
        <p>Made with Chapisha. This page sets no cookies.</p>
      </footer>
    </Document>
  );
}

export function ShopMessage({ title, text }: { title: string; text: string }) {
  return (
    <Document title={title}>
      <main className="note">
        <h1>{title}</h1>
        <p>{text}</p>
      </main>
    </Document>
  );
}

function Product(product: ShopProduct & { verb: string; isInSight: boolean }) {
  const { name, details, price, offer, soldOut, pictureUrl, orderUrl, verb, isInSight } = product;
  return (
    <li className={soldOut ? 'out' : undefined}>
      {pictureUrl ? (
        <img src={pictureUrl} alt="" loading={isInSight ? undefined : 'lazy'} />
      ) : (
        <i aria-hidden>{firstCharacters(name, 1)}</i>
      )}
      <div>
        <h2>{name}</h2>
        <p>
          <b>{price || 'Ask for the price'}</b> {offer?.usual && <s>{offer.usual}</s>}
        </p>
        {offer && <p>Offer until {shortDay(offer.until)}</p>}
        {details && <p>{details}</p>}
        {soldOut && <strong>Sold out</strong>}
        {orderUrl && (
          <a href={orderUrl} rel="nofollow" aria-label={`${verb}: ${name}`}>
            {verb}
          </a>
        )}
      </div>
    </li>
  );
}

function Paging({ page, of, previousUrl, nextUrl }: ShopPage['paging']) {
  if (of === 1) return null;
  return (
    <nav aria-label="Pages">
      {previousUrl && <a href={previousUrl}>Previous</a>}
      Page {page} of {of}
      {nextUrl && <a href={nextUrl}>Next</a>}
    </nav>
  );
}

interface DocumentProps {
  title: string;
  colour?: string | undefined;
  iconUrl?: string | undefined;
  tags?: ReactNode;
  children: ReactNode;
}

function Document({ title, colour = USUAL_COLOUR, iconUrl = '/favicon.svg', tags, children }: DocumentProps) {
  const colours = {
    '--brand': colour,
    '--on-brand': inkOn(colour, []),
    '--price-light': readableOn(SURFACES.light, colour),
    '--price-dark': readableOn(SURFACES.dark, colour),
  };
  return (
    <html lang="en" style={colours as CSSProperties}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="theme-color" content={colour} />
        <title>{title}</title>
        {tags}
        <link rel="icon" href={iconUrl} />
        <style>{styles}</style>
      </head>
      <body>{children}</body>
    </html>
  );
}

/** The brand's colour, darkened or lightened until it can be read. */
function readableOn(ground: string, colour: string): string {
  const plain = inkOn(ground, []);
  const shades = Array.from({ length: 10 }, (_, step) => mix(colour, plain, step / 10));
  return shades.find((shade) => contrast(shade, ground) >= PRICE_CONTRAST) ?? plain;
}
