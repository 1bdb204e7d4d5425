import type { MarkKind } from '../../preview/mark-kinds/mark-kinds';
import { type Pixel, rectsOverlap, type ScreenRect } from '../camera/camera';

/** Words or an icon that must cover no piece and no other label. All lengths are in pixels. */
export interface Label {
  kind: MarkKind;
  /** Where its middle goes if there is room. */
  at: Pixel;
  width: number;
  height: number;
  /** How far it may be moved from there. */
  leeway: number;
  /** The shift that it had in the last frame, which is tried first so that it does not jump about. */
  lastShift?: Pixel;
  /** It is left out if one of its kind is placed this near. */
  repeatGap?: number;
  paint(at: Pixel): void;
  /** Called in place of `paint` where there is no room. Without it the label is left out. */
  paintCramped?(): void;
}

export interface PlacedLabel extends ScreenRect {
  label: Label;
}

/** The leeway of a label that must be shown, even in a crowd. */
export const FAR_LEEWAY = 320;

/** The nearest come first, and of those the highest, since a label above a thing hides least of the ground before it. */
const SHIFTS: readonly (Pixel & { length: number })[] = Array.from({ length: 16 }, (_, ring) => {
  const length = (ring / 15) ** 1.6 * FAR_LEEWAY;
  const turns = ring === 0 ? [0] : [0, 6, 3, -3, 1, -1, 5, -5, 2, -2, 4, -4];
  return turns.map((turn) => {
    const angle = (turn * Math.PI) / 6;
    return { x: Math.sin(angle) * length, y: -Math.cos(angle) * length, length };
  });
}).flat();

type LabelBox = Pick<Label, 'at' | 'width' | 'height'>;

function rectAt({ at, width, height }: LabelBox, shift: Pixel, margin: number = 0): ScreenRect {
  const [x, y, across, down] = [at.x + shift.x, at.y + shift.y, width / 2 + margin, height / 2 + margin];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

export function labelFitsIn(label: LabelBox, room: ScreenRect): boolean {
  const { left, top, right, bottom } = rectAt(label, SHIFTS[0]);
  return left >= room.left && top >= room.top && right <= room.right && bottom <= room.bottom;
}

function repeats({ kind, at, repeatGap = 0 }: Label, other: Label): boolean {
  return other.kind === kind && Math.hypot(other.at.x - at.x, other.at.y - at.y) < repeatGap;
}

/** Gives each label in turn the nearest free place within its leeway. Those with none, or off the screen, are left out. */
export function layOutLabels(
  labels: readonly Label[],
  pieces: readonly ScreenRect[],
  screen: ScreenRect,
): { placed: PlacedLabel[]; cramped: Label[] } {
  const taken = pieces.filter((rect) => rectsOverlap(rect, screen));
  const [placed, cramped]: [PlacedLabel[], Label[]] = [[], []];
  for (const label of labels) {
    if (!rectsOverlap(rectAt(label, SHIFTS[0]), screen)) continue;
    if (label.repeatGap && placed.some((other) => repeats(label, other.label))) continue;
    const surroundings = rectAt(label, SHIFTS[0], label.leeway);
    const near = taken.filter((rect) => rectsOverlap(rect, surroundings));
    const isFree = (shift: Pixel): boolean => {
      const rect = rectAt(label, shift);
      return rectsOverlap(rect, screen) && !near.some((other) => rectsOverlap(rect, other));
    };
    const shift =
      label.lastShift && isFree(label.lastShift)
        ? label.lastShift
        : SHIFTS.find((one) => one.length <= label.leeway && isFree(one));
    if (!shift) {
      cramped.push(label);
      continue;
    }
    const place = { ...rectAt(label, shift), label };
    taken.push(place);
    placed.push(place);
  }
  return { placed, cramped };
}
