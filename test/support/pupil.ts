import { Match } from '../../src/play/match';
import { Hand } from '../../src/ui/battle/hand';
import { Table } from '../../src/ui/battle/table';
import { stepFor, taskAt } from '../../src/ui/tutorial/step';
import { opponent } from './match';

/** Someone at a lesson's table, with the real hand and no screen. */
export class Pupil {
  static async at(lesson, chronicle) {
    const pupil = new Pupil(lesson, chronicle);
    const { table } = pupil;
    const play = async (steps) => {
      for (const step of steps) table.onStep(step);
    };
    await table.begin({ play, cutTo() {}, recall() {}, bringIntoView() {}, hovered: null });
    return pupil;
  }

  constructor(lesson, chronicle) {
    this.lesson = lesson;
    this.table = new Table(new Match(chronicle, opponent), () => {});
    this.hand = new Hand(this.table, null);
    this.table.notice.subscribe((notice) => notice?.piece !== undefined && this.hand.select([notice.piece]));
  }

  get view() {
    return this.table.view.value;
  }

  get step() {
    return stepFor(taskAt(this.lesson, this.table), this.table, this.hand);
  }

  async settled() {
    while (this.table.busy.value) await null;
  }

  press(button) {
    const { table, hand } = this;
    const others = {
      'End turn': () => table.endTurn(),
      Undo: () => table.undo(),
      Advance: () => table.advance(),
      'All soldiers': () => hand.selectSoldiers(),
    };
    if (others[button]) return others[button]();
    const action = hand.actions.value.find(({ name }) => name === button);
    if (!action || action.refusal) throw new Error(`"${button}" cannot be pressed: ${action?.refusal.refused}`);
    hand.use(action);
  }

  /** Does just what the coach says. */
  async obey() {
    const { hand } = this;
    const { kind, button, mark } = this.step.gesture;
    if (kind === 'press') this.press(button);
    else if (kind === 'cancel') hand.cancel();
    else if (kind === 'point') hand.point(mark.pick);
    else hand.click(mark.pick, false, false);
    await this.settled();
    if (kind !== 'point') hand.point(null);
  }
}
