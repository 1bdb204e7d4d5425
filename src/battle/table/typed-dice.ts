import type { Check } from '../../rules/check';
import { type Dice, type DiceSource, dice, diceName } from '../../rules/dice';
import type { Refusal } from '../command';
import type { Party, Report } from '../event';

/** Real dice, in the order that a command rolls them. The game rolls any that is null and, with `thenRoll`, any after the last. */
export interface Typed {
  faces: (number | null)[];
  thenRoll?: boolean;
}

/** Why dice are rolled. `what` completes "Roll", as in "to hit the gate". */
export interface Purpose {
  who?: Party;
  what: string;
}

/** The refusal of a command that needs more dice than were typed. `soFar` is what those have done. */
export interface DiceWanted extends Refusal, Purpose {
  dice: Dice;
  check?: Check;
  soFar: Report[];
}

export function wantsDice(refusal: Refusal): refusal is DiceWanted {
  return 'soFar' in refusal;
}

/** Stops a command part of the way through. Nothing that it has done is kept. */
export class Interruption extends Error {
  constructor(readonly refusal: Refusal | DiceWanted) {
    super(refusal.refused);
  }
}

export class TypedDice {
  private used = 0;

  constructor(
    private readonly typed: Typed,
    private readonly own: DiceSource,
    private readonly soFar: Report[],
  ) {}

  /** Whether any of them has stood in for a roll. */
  get counted(): boolean {
    return this.typed.faces.slice(0, this.used).some((face) => face !== null);
  }

  for({ who, what }: Purpose): DiceSource {
    const { faces, thenRoll } = this.typed;
    return {
      roll: (sides, { left = 1, check, instead = what } = {}) => {
        const face = faces[this.used++];
        if (face === undefined && !thenRoll) {
          const wanted = dice(left, sides);
          const refused = `Roll ${diceName(wanted)} ${instead}.`;
          throw new Interruption({ refused, who, what: instead, dice: wanted, check, soFar: this.soFar });
        }
        if (face === undefined || face === null) return this.own.roll(sides);
        if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
        throw new Interruption({ refused: `A d${sides} cannot show ${face}.` });
      },
    };
  }
}
