// The sizes in CSS pixels at which scripts/pictures.js takes them.
const SIZES = {
  'phone-post': { width: 360, height: 720 },
  'phone-form': { width: 360, height: 720 },
  'phone-scheduler': { width: 360, height: 720 },
  'wide-form': { width: 1120, height: 720 },
  'wide-scheduler': { width: 1120, height: 720 },
};
type Name = keyof typeof SIZES;

interface PictureProps {
  name: Name;
  /** Shown in its place on all but phones. */
  wide?: Name;
  alt: string;
  loading?: 'lazy' | 'eager';
  className: string;
}

/** A screenshot of the product, in the reader's colour scheme. */
export function ProductPicture({ name, wide, alt, loading = 'lazy', className }: PictureProps) {
  const dark = '(prefers-color-scheme: dark)';
  const roomy = '(min-width: 40rem)';
  return (
    <picture>
      {wide && (
        <source media={`${roomy} and ${dark}`} srcSet={`/images/${wide}-dark.webp`} {...SIZES[wide]} />
      )}
      {wide && <source media={roomy} srcSet={`/images/${wide}-light.webp`} {...SIZES[wide]} />}
      <source media={dark} srcSet={`/images/${name}-dark.webp`} />
      <img
        src={`/images/${name}-light.webp`}
        alt={alt}
        loading={loading}
        {...SIZES[name]}
        className={`w-full bg-page ${className}`}
      />
    </picture>
  );
}
