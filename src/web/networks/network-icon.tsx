import { siFacebook, siInstagram, siTiktok, siWhatsapp, siX, siYoutube } from 'simple-icons';

// Drawn inline, so there is no request that could fail and leave a card without its icon.
const MARKS = {
  facebook: { path: siFacebook.path, ground: 'bg-[#0866ff]' },
  instagram: { path: siInstagram.path, ground: 'bg-linear-to-tr from-[#f9a825] via-[#e1306c] to-[#7b3fe4]' },
  x: { path: siX.path, ground: 'bg-black ring-1 ring-white/20' },
  youtube: { path: siYoutube.path, ground: 'bg-[#ff0033]' },
  tiktok: { path: siTiktok.path, ground: 'bg-black ring-1 ring-white/20' },
  whatsapp: { path: siWhatsapp.path, ground: 'bg-[#1daa61]' },
};
const SIZES = { small: 'size-6 rounded-md', regular: 'size-9 rounded-lg', large: 'size-12 rounded-xl' };

export function NetworkIcon({
  network,
  size = 'regular',
}: {
  network: keyof typeof MARKS;
  size?: keyof typeof SIZES;
}) {
  const { path, ground } = MARKS[network];
  return (
    <span aria-hidden className={`inline-grid shrink-0 place-items-center ${SIZES[size]} ${ground}`}>
      <svg viewBox="0 0 24 24" className="size-[56%] fill-white">
        <path d={path} />
      </svg>
    </span>
  );
}
