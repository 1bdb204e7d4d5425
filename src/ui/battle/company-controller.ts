import { computed, signal } from '@preact/signals';
import type { Piece } from '../../battle';
import { type Company, piecesToSelect, withEveryoneEnrolled } from '../../match';
import type { ControlHandlers } from '../input/controls';
import type { BattleController } from './battle-controller';
import type { BattleInput } from './battle-input';

/** A company that is on the field, and the pieces that its number selects. */
export interface FieldedCompany {
  company: Company;
  pieces: Piece[];
}

/** The companies from 1 to this have a key. */
export const KEYED_COMPANIES = 9;

/** Shows and changes the companies of the side whose view is on screen. */
export class CompanyController {
  private readonly changes = signal(0);
  readonly all = computed((): readonly Company[] => {
    const view = this.battle.view.value;
    void this.changes.value;
    return withEveryoneEnrolled(view, this.battle.history.companies[view.side]);
  });
  readonly fielded = computed((): FieldedCompany[] =>
    this.all.value
      .map((company) => ({ company, pieces: piecesToSelect(this.battle.view.value, company) }))
      .filter(({ pieces }) => pieces.length > 0),
  );
  /** The company that is selected, with nothing else. */
  readonly selected = computed((): FieldedCompany | undefined => {
    const held = new Set(this.input.selection.pieces.value);
    return this.fielded.value.find(({ pieces }) => pieces.length === held.size && pieces.every((one) => held.has(one)));
  });

  constructor(
    private readonly battle: BattleController,
    private readonly input: BattleInput,
  ) {}

  set(companies: readonly Company[]): void {
    this.battle.history.setCompanies(this.battle.view.value.side, companies);
    this.changes.value++;
  }

  openDialog(): void {
    if (this.battle.canAct.value) this.battle.dialog.value = 'companies';
  }

  get controls(): ControlHandlers {
    const keyed = this.fielded.value.filter(({ company }) => company.number <= KEYED_COMPANIES);
    const select = (pieces: Piece[]) => (): void => this.input.selectAndShow(pieces.map(({ id }) => id));
    return {
      companies: () => this.openDialog(),
      ...Object.fromEntries(keyed.map(({ company, pieces }) => [company.number, select(pieces)])),
    };
  }
}
