import type { Check } from '../../rules/rolls/check';
import { type Dice, type DiceSource, dice, diceName } from '../../rules/rolls/dice';
import type { Refusal } from './command';
import type { AddressedEvent, EventSubject } from './event';
import type { RollReason } from './roll-reasons';

/** Real dice, in the order that a command rolls them. The game rolls any that is null and, with `thenRoll`, any after the last. */
export interface TypedRolls {
  faces: (number | null)[];
  /** The places in `faces` of the dice that share out a typed total, and so were never seen. */
  shared?: number[];
  thenRoll?: boolean;
}

/** Why dice are rolled. */
export interface RollPurpose {
  who?: EventSubject;
  what: RollReason;
}

/** The refusal of a command that needs more dice than were typed. `soFar` holds the events up to that roll. */
export interface DiceWanted extends Refusal, RollPurpose {
  dice: Dice;
  check?: Check;
  soFar: AddressedEvent[];
}

export function wantsDice(refusal: Refusal): refusal is DiceWanted {
  return 'soFar' in refusal;
}

/** Stops a command part of the way through. Nothing that it has done is kept. */
export class DiceInterruption extends Error {
  constructor(readonly refusal: Refusal | DiceWanted) {
    super(refusal.refused);
  }
}

/** Puts the answers to a command's rolls together, in order. */
export function joinTypedRolls(answers: readonly TypedRolls[]): TypedRolls {
  const all: Required<TypedRolls> = { faces: [], shared: [], thenRoll: answers.at(-1)?.thenRoll ?? false };
  for (const { faces, shared = [] } of answers) {
    all.shared.push(...shared.map((place) => all.faces.length + place));
    all.faces.push(...faces);
  }
  return all;
}

export class TypedDice {
  private used = 0;

  constructor(
    private readonly typed: TypedRolls,
    private readonly own: DiceSource,
    private readonly soFar: AddressedEvent[],
  ) {}

  /** Whether a typed die has replaced any roll. */
  get wasUsed(): boolean {
    return this.typed.faces.slice(0, this.used).some((face) => face !== null);
  }

  /** Whether the last die was part of a typed total. */
  get wasTotal(): boolean {
    return !!this.typed.shared?.includes(this.used - 1);
  }

  for({ who, what }: RollPurpose): DiceSource {
    const { faces, thenRoll } = this.typed;
    return {
      roll: (sides, { left = 1, check, instead } = {}) => {
        const face = faces[this.used++];
        if (face === undefined && !thenRoll) {
          const wanted = dice(left, sides);
          const refused = `Roll ${diceName(wanted)}.`;
          throw new DiceInterruption({ refused, who, what: instead ?? what, dice: wanted, check, soFar: this.soFar });
        }
        if (face === undefined || face === null) return this.own.roll(sides);
        if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
        throw new DiceInterruption({ refused: `A d${sides} cannot show ${face}.` });
      },
    };
  }
}
