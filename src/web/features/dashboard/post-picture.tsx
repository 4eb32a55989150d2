import { Type } from 'lucide-react';

/** A post without a picture gets a mark of the same size, so that a list's rows line up. */
export function PostPicture({ url, className }: { url: string | null; className: string }) {
  const look = `shrink-0 rounded-xl bg-sunken ${className}`;
  return url ? (
    <img src={url} alt="" loading="lazy" className={`object-cover ${look}`} />
  ) : (
    <span className={`grid place-items-center text-muted ${look}`}>
      <Type size={18} />
    </span>
  );
}
