import type { Patch } from 'immer';
import type { CrowdTrigger } from '../../rules/crowd';
import { type Check, type CheckRoll, rollCheck } from '../../rules/rolls/check';
import { type Damage, type DamageRoll, rollDamage } from '../../rules/rolls/damage';
import { type Dice, type DiceSource, rollDice, SeededDice } from '../../rules/rolls/dice';
import { enemyOf } from '../../rules/sides';
import { immer } from '../../util/immer';
import { sum } from '../../util/math';
import { audienceFor, sideWithSecret } from '../sight/audience';
import type { AddressedEvent, Audience, BattleEvent, EventSubject } from './event';
import { indexOfPiece, pieceById, uniformCopy } from './pieces';
import { autoAnswerTo, type CommandProgress, PauseForAnswer, type Question, type QuestionOption } from './question';
import type { CheckGoal, DamageCause, RollReason } from './roll-reasons';
import type { BattleState, Piece, Soldier } from './state';
import { type RollPurpose, TypedDice, type TypedRolls } from './typed-dice';

/** Runs a legal command. It is planned from a view, and runs on the true state. */
export type Execute = (context: CommandContext) => void;

/** The indexes of the pieces that some patches add or change. */
function piecesWrittenBy(patches: readonly Patch[]): number[] {
  const indexes: number[] = [];
  for (const { op, path } of patches) {
    const writesPiece = path[0] === 'pieces' && path.length > (op === 'remove' ? 2 : 1);
    if (writesPiece && indexes.at(-1) !== path[1]) indexes.push(path[1] as number);
  }
  return indexes;
}

/** The context of one running command. `state` is always plain and current: drafts are only for writing. */
export class CommandContext {
  readonly events: AddressedEvent[] = [];
  readonly patches: Patch[] = [];
  readonly inversePatches: Patch[] = [];
  /** Feats that may please a crowd, and that appear in no event. */
  readonly crowdCues: { piece: number; trigger: CrowdTrigger }[] = [];
  /** Every die and answer so far, from which a command that is paused can go on. */
  readonly faces: number[] = [];
  readonly answers: CommandProgress['answers'] = [];
  private seeded: SeededDice | undefined;
  private readonly dice: DiceSource;
  private readonly typed: TypedDice | undefined;

  constructor(
    public state: BattleState,
    givenDice?: DiceSource,
    typed?: TypedRolls,
    private readonly replay?: CommandProgress,
  ) {
    this.dice = givenDice ?? { roll: (sides) => this.ownDice().roll(sides) };
    this.typed = typed && new TypedDice(typed, this.dice, this.events);
  }

  /** Every roll must be emitted in an event, since that is how Undo knows of it. */
  diceFor(purpose: RollPurpose): DiceSource {
    const source = this.typed?.for(purpose) ?? this.dice;
    return {
      roll: (sides, call) => {
        const face = this.replay?.faces[this.faces.length] ?? source.roll(sides, call);
        this.faces.push(face);
        return face;
      },
    };
  }

  /**
   * The option that a side takes, if any. Without a recorded or automatic answer, the command pauses here. A side is
   * never asked about a piece that it cannot see.
   */
  ask(question: Question): QuestionOption | null {
    const isHidden = (named: object): boolean => sideWithSecret(this.state, named) === enemyOf(question.side);
    if (question.options.length === 0 || isHidden(question) || isHidden(question.subject)) return null;
    const given = this.replay?.answers[this.answers.length];
    const answer = given === undefined ? autoAnswerTo(question, this.state.autoAnswers?.[question.side]) : given;
    if (answer === undefined) throw new PauseForAnswer(question);
    this.answers.push(answer);
    return answer === null ? null : question.options[answer];
  }

  cueCrowd({ id }: Piece, trigger: CrowdTrigger): void {
    this.crowdCues.push({ piece: id, trigger });
  }

  /** The only way that the state changes. Write to the draft, but search `state`: a search through a draft is far slower. */
  update(recipe: (draft: BattleState) => void): void {
    const [state, patches, inverse] = immer.produceWithPatches(this.state, (draft) => void recipe(draft));
    for (const index of piecesWrittenBy(patches)) state.pieces[index] = uniformCopy(state.pieces[index]);
    this.record(state, patches, inverse);
  }

  /** A piece as it is now, or undefined if it has gone. */
  current<Kind extends Piece>(piece: Kind): Kind | undefined {
    return pieceById(this.state, piece.id) as Kind | undefined;
  }

  /** Updates a piece that is still on the board, with new values or a recipe, and returns it as it is now. */
  updatePiece<Kind extends Piece>(piece: Kind, change: Partial<Kind> | ((draft: Kind) => void)): Kind {
    const index = indexOfPiece(this.state.pieces, piece.id);
    this.update(({ pieces }) =>
      typeof change === 'function' ? change(pieces[index] as Kind) : Object.assign(pieces[index], change),
    );
    return this.state.pieces[index] as Kind;
  }

  /** Adds new pieces, which are numbered from `nextId` and not yet sighted. */
  addPieces(added: readonly Piece[]): void {
    this.update((draft) => {
      draft.pieces.push(...added);
      draft.nextId += added.length;
      draft.sighted.push(...added.map(() => false));
      draft.revealedUntil.push(...added.map(() => -1));
    });
  }

  /** Puts pieces that already have ids into the list, in order of id. */
  insertPieces(inserted: readonly Piece[]): void {
    for (const piece of inserted) {
      const { pieces } = this.state;
      const index = pieces.findLastIndex(({ id }) => id < piece.id) + 1;
      const path = ['pieces', index];
      this.replacePieces(
        pieces.toSpliced(index, 0, uniformCopy(piece)),
        { op: 'add', path, value: piece },
        { op: 'remove', path },
      );
    }
  }

  removePiece({ id }: Piece): void {
    const { pieces } = this.state;
    const index = indexOfPiece(pieces, id);
    const path = ['pieces', index];
    if (index >= 0)
      this.replacePieces(pieces.toSpliced(index, 1), { op: 'remove', path }, { op: 'add', path, value: pieces[index] });
  }

  /** Who may learn of a roll that is made for a piece, but does not name it. */
  audienceFor(subject: Pick<EventSubject, 'id' | 'side'>): Audience {
    return audienceFor(this.state, subject);
  }

  /**
   * An event that names a hidden piece goes only to that piece's side, whatever the audience. To avoid that, call
   * `showToEnemy` first.
   */
  emit(event: BattleEvent, audience: Audience = 'both'): void {
    this.events.push({ event, audience: sideWithSecret(this.state, event) ?? audience });
  }

  /** Marks the dice that were just rolled, if a game master typed only their total. */
  noteTypedTotal<Roll extends { typedTotal?: boolean }>(roll: Roll): Roll {
    return this.typed?.wasTotal ? { ...roll, typedTotal: true } : roll;
  }

  rollDamage(cause: DamageCause, damage: Damage, times: number = 1, audience: Audience = 'both'): number {
    return this.rollDamageInFull(cause, damage, times, audience).total;
  }

  rollDamageInFull(cause: DamageCause, damage: Damage, times: number, audience: Audience): DamageRoll {
    const roll = rollDamage(this.diceFor({ what: { damage: cause } }), damage, times);
    this.emit({ type: 'damage', cause, roll: this.noteTypedTotal(roll) }, audience);
    return roll;
  }

  /** A roll that is neither a check nor damage, such as how long something lasts. */
  rollFor(what: RollReason, dice: Dice, audience: Audience = 'both'): number {
    const faces = rollDice(this.diceFor({ what }), dice);
    this.emit({ type: 'roll', what, dice, faces }, audience);
    return sum(faces);
  }

  rollSave(who: EventSubject, check: Check): boolean {
    const roll = rollCheck(this.diceFor({ who, what: { save: check.modifiers[0].id } }), check);
    this.emit({ type: 'save', who, roll });
    if (roll.success || !check.twice) return roll.success;
    const soldier = pieceById(this.state, who.id as number) as Soldier;
    this.updatePiece(soldier, { feats: { ...soldier.feats, rerolled: true } });
    return this.rollSave(who, { ...check, twice: false });
  }

  /** A skill or Strength check. */
  passesCheck(who: EventSubject, to: CheckGoal, check: Check, audience?: Audience): boolean {
    return this.rollCheck(who, to, check, audience).success;
  }

  rollCheck(who: EventSubject, to: CheckGoal, check: Check, audience?: Audience): CheckRoll {
    const roll = rollCheck(this.diceFor({ who, what: { attempt: to } }), check);
    this.emit({ type: 'check', who, to, roll }, audience);
    return roll;
  }

  finish(): void {
    const dice = this.seeded?.state;
    if (dice) this.update((draft) => Object.assign(draft, { dice }));
    if (this.typed?.wasUsed) this.emit({ type: 'typed' });
  }

  /** A splice in a draft would copy every later piece, and give a patch for each. This records the one change. */
  private replacePieces(pieces: Piece[], patch: Patch, inverse: Patch): void {
    const state = immer.produce(this.state, (draft: BattleState) => {
      draft.pieces = pieces;
    });
    this.record(state, [patch], [inverse]);
  }

  private record(state: BattleState, patches: Patch[], inverse: Patch[]): void {
    this.state = state;
    this.patches.push(...patches);
    this.inversePatches.unshift(...inverse);
  }

  private ownDice(): SeededDice {
    this.seeded ??= new SeededDice(this.state.dice);
    return this.seeded;
  }
}
