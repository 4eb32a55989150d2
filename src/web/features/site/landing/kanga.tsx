import { useId } from 'react';

/** The border of a kanga, the East African cloth that always carries a message. */
export function KangaBorder({ className }: { className: string }) {
  const id = useId();
  return (
    <svg aria-hidden className={`h-8 w-full ${className}`}>
      <pattern id={id} width="32" height="32" patternUnits="userSpaceOnUse">
        <path fill="#241b15" d="M0 0h32v32H0z" />
        <path fill="#fcd34d" d="m16 6 10 10-10 10L6 16zM0 1h32v1.5H0zM0 29.5h32V31H0z" />
        <circle cx="16" cy="16" r="3.5" fill="#c2410c" />
        <circle cy="16" r="2" fill="#fff" />
        <circle cx="32" cy="16" r="2" fill="#fff" />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
}

/** Fills its positioned parent with the cloth's field. */
export function KangaField() {
  const id = useId();
  return (
    <svg aria-hidden className="absolute inset-0 size-full">
      <pattern id={id} width="64" height="64" patternUnits="userSpaceOnUse">
        <path fill="#b93c0b" d="M0 0h64v64H0z" />
        <path
          fill="#d9601c"
          d="M16 16q-6-7 0-13 6 6 0 13 7-6 13 0-6 6-13 0 6 7 0 13-6-6 0-13-7 6-13 0 6-6 13 0"
        />
        <circle cx="48" cy="48" r="3" fill="#f0a23b" />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
}
