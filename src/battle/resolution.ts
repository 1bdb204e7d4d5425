import { Immer } from 'immer';
import { type Check, rollCheck } from '../rules/check';
import { type Damage, rollDamage } from '../rules/damage';
import { type DiceSource, SeededDice } from '../rules/dice';
import type { Audience, BattleEvent, Party, Report } from './event';
import { pieceById, placeOf } from './pieces';
import type { BattleState, Piece } from './state';

// Freezing every state would cost more than the rules do. The tests freeze theirs.
const immer = new Immer({ autoFreeze: false });

/** What a legal command goes on to do. It is chosen from a view, and carried out on the true state. */
export type Deed = (resolution: Resolution) => void;

/** One command being carried out. `state` is always plain and current: drafts are only for writing. */
export class Resolution implements DiceSource {
  readonly reports: Report[] = [];
  private seeded: SeededDice | undefined;

  constructor(
    public state: BattleState,
    private readonly givenDice?: DiceSource,
  ) {}

  roll(sides: number): number {
    if (this.givenDice) return this.givenDice.roll(sides);
    this.seeded ??= new SeededDice(this.state.dice);
    return this.seeded.roll(sides);
  }

  edit(recipe: (draft: BattleState) => void): void {
    this.state = immer.produce(this.state, (draft) => void recipe(draft));
  }

  /** A piece as it is now, or undefined if it has gone. */
  current<Kind extends Piece>(piece: Kind): Kind | undefined {
    return pieceById(this.state, piece.id) as Kind | undefined;
  }

  /** Changes a piece that is still on the board, and returns it as it is now. */
  change<Kind extends Piece>(piece: Kind, changes: Partial<Kind>): Kind {
    const place = placeOf(this.state.pieces, piece.id);
    this.edit((draft) => Object.assign(draft.pieces[place], changes));
    return this.state.pieces[place] as Kind;
  }

  /** Brings in new pieces, which are numbered from `nextId` and not yet sighted. */
  add(added: readonly Piece[]): void {
    const pieces = [...this.state.pieces, ...added];
    this.edit((draft) => {
      draft.pieces = pieces;
      draft.nextId += added.length;
      draft.sighted.push(...added.map(() => false));
      draft.revealedUntil.push(...added.map(() => -1));
    });
  }

  remove(piece: Piece): void {
    const pieces = this.state.pieces.filter(({ id }) => id !== piece.id);
    this.edit((draft) => {
      draft.pieces = pieces;
    });
  }

  /** What happens to a piece is known to its own side, and to an enemy that sees it. Masonry is known to all. */
  audienceFor({ id, side }: Pick<Party, 'id' | 'side'>): Audience {
    return id === undefined || side === undefined || this.state.sighted[id] ? 'both' : side;
  }

  tell(event: BattleEvent, audience: Audience = 'who' in event ? this.audienceFor(event.who) : 'both'): void {
    this.reports.push({ event, audience });
  }

  rollDamage(cause: string, damage: Damage, times: number = 1, audience: Audience = 'both'): number {
    const roll = rollDamage(this, damage, times);
    this.tell({ type: 'damage', cause, roll }, audience);
    return roll.total;
  }

  saves(who: Party, check: Check): boolean {
    const roll = rollCheck(this, check);
    this.tell({ type: 'save', who, roll });
    return roll.success;
  }

  /** A skill or Strength check. `to` completes "tries to". */
  tries(who: Party, to: string, check: Check, audience?: Audience): boolean {
    const roll = rollCheck(this, check);
    this.tell({ type: 'check', who, to, roll }, audience);
    return roll.success;
  }

  finish(): BattleState {
    const dice = this.seeded?.state;
    if (dice) this.edit((draft) => Object.assign(draft, { dice }));
    return this.state;
  }
}
