import type { Pixel } from '../../scene/camera';

/** The buttons of the standard mapping, in its order. */
// biome-ignore format: a table
export const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];

/** How far the left stick must lean to count as a direction, and the right to move anything. */
const [LEAN, DEAD_ZONE] = [0.55, 0.2];
/** A direction that is held repeats after a wait, in ms, and then at intervals. */
const REPEAT = { wait: 350, every: 90 };

export type PadState = Pick<Gamepad, 'buttons' | 'axes'>;

function heldOn({ buttons, axes: [x = 0, y = 0] }: PadState): string[] {
  const leaning = Math.abs(x) > Math.abs(y) ? (x < 0 ? '←' : '→') : y < 0 ? '↑' : '↓';
  return [...BUTTONS.filter((_, place) => buttons[place]?.pressed), ...(Math.hypot(x, y) > LEAN ? [leaning] : [])];
}

/** The lean of the right sticks, from −1 to 1 on each axis, and gentle near the middle. */
export function driftOf(pads: readonly PadState[]): Pixel | null {
  const pad = pads.find(({ axes: [, , x = 0, y = 0] }) => Math.hypot(x, y) > DEAD_ZONE);
  return pad ? { x: pad.axes[2] * Math.abs(pad.axes[2]), y: pad.axes[3] * Math.abs(pad.axes[3]) } : null;
}

/** Turns the state of some gamepads, frame by frame, into presses as `CONTROLS` spells them. */
export class PadReader {
  /** When each held button is next to repeat. */
  private due = new Map<string, number>();

  read(pads: readonly PadState[], now: number): string[] {
    const held = new Set(pads.flatMap(heldOn));
    const prefix = held.delete('LT') ? 'LT+' : '';
    const before = this.due;
    const pressed = [...held].filter((button) => (before.get(button) ?? now) <= now);
    const next = (button: string): number => {
      if (!pressed.includes(button)) return before.get(button) as number;
      // The camera's quarter turns would spin.
      const repeats = (prefix ? '↑↓' : '↑↓←→').includes(button);
      return repeats ? now + (before.has(button) ? REPEAT.every : REPEAT.wait) : Infinity;
    };
    this.due = new Map([...held].map((button) => [button, next(button)]));
    return pressed.map((button) => prefix + button);
  }
}
