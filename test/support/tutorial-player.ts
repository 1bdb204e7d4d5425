import { setImmediate } from 'node:timers/promises';
import { Match } from '../../src/match/match';
import { BattleController } from '../../src/ui/battle/battle-controller';
import { BattleInput } from '../../src/ui/battle/battle-input';
import { currentTask, nextTutorialStep } from '../../src/ui/tutorial/next-step';
import { opponent } from './match';

/** Plays a lesson through the real controllers, with no screen. */
export class TutorialPlayer {
  static async at(lesson, history) {
    const pupil = new TutorialPlayer(lesson, history);
    const { battle } = pupil;
    const play = async (steps) => {
      for (const step of steps) battle.onStep(step);
    };
    await battle.begin({
      play,
      cutTo() {},
      restoreDecals() {},
      cameraController: { bringIntoView() {} },
      pointer: { hovered: null },
    });
    return pupil;
  }

  constructor(lesson, history) {
    this.lesson = lesson;
    this.battle = new BattleController(new Match(history, opponent), () => {});
    this.input = new BattleInput(this.battle, null);
    this.battle.notice.subscribe(
      (notice) => notice?.piece !== undefined && this.input.selection.select([notice.piece]),
    );
  }

  get view() {
    return this.battle.view.value;
  }

  get step() {
    return nextTutorialStep(currentTask(this.lesson, this.battle), this.battle, this.input);
  }

  async settled() {
    while (this.battle.busy.value) await setImmediate();
  }

  press(button) {
    const { battle, input } = this;
    const others = {
      endTurn: () => battle.turn.end(),
      more: () => input.toggleMore(),
      undo: () => battle.undo(),
      advance: () => battle.turn.advance(),
      soldiers: () => input.selection.selectSoldiers(),
    };
    if (others[button]) return others[button]();
    const action = input.bar.buttons.value.find(({ id }) => id === button);
    if (!action || action.refusal) throw new Error(`"${button}" cannot be pressed: ${action?.refusal.refused}`);
    if (input.bar.folded.value.includes(action) && !input.bar.isMoreOpen.value)
      throw new Error(`"${button}" is folded.`);
    input.press(action);
  }

  /** Does just what the coach says. */
  async obey() {
    const { input } = this;
    const { kind, button, mark } = this.step.gesture;
    if (kind === 'press') this.press(button);
    else if (kind === 'cancel') input.cancel();
    else if (kind === 'point') input.pointer.point(mark.pick);
    else input.click(mark.pick, false, false);
    await this.settled();
    if (kind !== 'point') input.pointer.point(null);
  }
}
