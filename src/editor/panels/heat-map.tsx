import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Balance, Heat } from '../../forge/balance';
import type { Board } from '../../grid/board';
import { block, type Pen } from '../../scene/canvas';
import { css, SIDE_COLOURS } from '../../scene/palette';
import { paintWholeMap } from '../../scene/tiles/flat-map';

const PIXELS = 900;

type Mark = (pen: Pen, x: number, y: number, radius: number) => void;

/** The three differ in shape as well as colour. A mark's area goes by its count. */
const MARKS: [heatOf: (balance: Balance) => Heat, colour: string, mark: Mark][] = [
  [
    ({ deaths }) => deaths.attacker,
    css(SIDE_COLOURS.attacker),
    (pen, x, y, radius) => pen.arc(x, y, radius, 0, Math.PI * 2),
  ],
  [
    ({ deaths }) => deaths.defender,
    css(SIDE_COLOURS.defender),
    (pen, x, y, radius) => pen.rect(x - radius * 0.8, y - radius * 0.8, radius * 1.6, radius * 1.6),
  ],
  [
    ({ breaches }) => breaches,
    '#ffe27a',
    (pen, x, y, radius) => {
      for (const [dx, dy] of [
        [0, -1],
        [1, 0.8],
        [-1, 0.8],
      ])
        pen.lineTo(x + dx * radius * 1.3, y + dy * radius * 1.3);
    },
  ],
];

export function HeatMap({ board, balance }: { board: Board; balance: Balance | null }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useRef<HTMLCanvasElement>(null);
  const scale = Math.max(3, Math.round(PIXELS / Math.max(board.width, board.height)));
  useEffect(() => {
    const pen = canvas.current?.getContext('2d') as Pen;
    map.current ??= paintWholeMap(board, scale);
    pen.resetTransform();
    pen.drawImage(map.current, 0, 0);
    pen.scale(scale, scale);
    block(pen, 0, 0, board.width, board.height, 'rgba(10, 12, 18, 0.5)');
    const most = (heat: Heat): number => Object.values(heat).reduce((a, b) => Math.max(a, b), 1);
    for (const [heatOf, fillStyle, mark] of balance ? MARKS : []) {
      const heat = heatOf(balance as Balance);
      const top =
        heat === balance?.breaches ? most(heat) : Math.max(...Object.values((balance as Balance).deaths).map(most));
      Object.assign(pen, { fillStyle, strokeStyle: '#10131a', lineWidth: 0.06, globalAlpha: 0.88 });
      for (const [index, count] of Object.entries(heat).sort((a, b) => b[1] - a[1])) {
        pen.beginPath();
        mark(
          pen,
          (Number(index) % board.width) + 0.5,
          Math.floor(Number(index) / board.width) + 0.5,
          0.1 + 0.6 * Math.sqrt(count / top),
        );
        pen.closePath();
        pen.fill();
        pen.stroke();
      }
      pen.globalAlpha = 1;
    }
  }, [board, balance, scale]);
  return (
    <figure class="heat">
      <canvas
        ref={canvas}
        width={board.width * scale}
        height={board.height * scale}
        role="img"
        aria-label="Where men fell and walls were breached"
      />
      <figcaption>
        <span class="whose attacker">Attackers fell</span> <span class="whose defender">Defenders fell</span>{' '}
        <b>▲ Breaches</b>
      </figcaption>
    </figure>
  );
}
