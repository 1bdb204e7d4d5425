import type { JSX } from 'preact';
import type { MarkKind } from '../../preview';
import { ICON_SIZE, markSign } from '../../render';
import { MARK_MEANINGS, type MarkShape } from '../../text';

const SQUARE = 'M3 3h14v14H3z';
const CIRCLE = 'M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0';

/** On a grid of 20 by 20. `tint` is how strongly the first path is filled. */
const SHAPES: Record<Exclude<MarkShape, 'badge'>, { paths: string[]; tint?: number; dashes?: string }> = {
  area: { paths: [SQUARE], tint: 0.4 },
  'dashed-area': { paths: [SQUARE], tint: 0.2, dashes: '3 3' },
  hatched: { paths: ['M3 9l6-6M3 16L16 3M9 17l8-8'] },
  crossed: { paths: [SQUARE, 'M3 3l14 14M17 3L3 17'], tint: 0.4 },
  outline: { paths: [SQUARE], dashes: '3 3' },
  line: { paths: ['M2 15h7l9-10'] },
  'dotted-line': { paths: ['M2 15h7l9-10'], dashes: '1 4' },
  ring: { paths: [CIRCLE] },
  crosshair: { paths: [CIRCLE, 'M10 1v6M10 13v6M1 10h6M13 10h6'] },
  brackets: { paths: ['M7 3H4v14h3M13 3h3v14h-3'] },
  bar: { paths: ['M2 8h10v4H2z', 'M2 8h16v4H2z'], tint: 1 },
  disc: { paths: [CIRCLE], tint: 1 },
  tile: { paths: ['M4 4h12v12H4z'], tint: 0.75 },
};

/** A small picture of a mark. */
export function MarkSwatch({ kind }: { kind: MarkKind }): JSX.Element {
  const [[shape, colour], sign] = [MARK_MEANINGS[kind].look, markSign(kind)];
  if (sign || shape === 'badge')
    return (
      <svg class="mark-swatch" viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} aria-hidden="true">
        <path d={sign?.icon} fill={sign?.colour} />
      </svg>
    );
  if (typeof shape === 'object')
    return <i class={`mark-swatch mark-${colour}`} data-text={shape.text} aria-hidden="true" />;
  const { paths, tint = 0, dashes } = SHAPES[shape];
  return (
    <svg class={`mark-swatch drawn mark-${colour}`} viewBox="0 0 20 20" aria-hidden="true">
      {paths.map((path, place) => (
        <path key={path} d={path} fill-opacity={place === 0 ? tint : 0} stroke-dasharray={dashes} />
      ))}
    </svg>
  );
}
