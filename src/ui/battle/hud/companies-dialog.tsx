import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  COMPANY_NAME_LENGTH,
  type Company,
  formCompany,
  membersOf,
  mergeCompanies,
  renameCompany,
  splitCompany,
} from '../../../match';
import { pieceIcon } from '../../../render';
import { countedKinds } from '../../../rules';
import { capitalised } from '../../../util/words';
import { CloseButton, Dialog } from '../../components/dialog';
import { Icon } from '../../components/icon';
import type { BattleProps } from '../battle-input';
import { groupPlural } from '../roster-groups';
import './companies.css';

/** For a gamepad, which cannot type. */
// biome-ignore format: a list
const READY_NAMES = ['Vanguard', 'Left wing', 'Right wing', 'Centre', 'Reserve', 'Gate guard', 'Wall guard', 'Storm party', 'Scouts', 'Rearguard'];

interface RowProps extends BattleProps {
  company: Company;
  /** The company that is waiting to be told which one to join. */
  merging: Company | undefined;
  onMerge(): void;
  onChange(companies: readonly Company[], news: string): void;
}

function CompanyRow({ battle, input, company, merging, onMerge, onChange }: RowProps): JSX.Element {
  const [view, all, { number }] = [battle.view.value, input.companies.all.value, company];
  const members = membersOf(view, company);
  // The field keeps the spaces that are being typed, which a stored name does not.
  const typed = useSignal<string | null>(null);
  const rename = (name: string, news: string): void => onChange(renameCompany(all, company, name), news);
  const suggest = (): void => {
    const later = READY_NAMES.slice(READY_NAMES.indexOf(company.name ?? '') + 1);
    const name = later.find((one) => all.every((other) => other.name !== one)) ?? '';
    rename(name, name ? `Company ${number} is named ${name}.` : `Company ${number} has no name.`);
  };
  const [canSplit, canMerge] = [members.length > 1, input.companies.fielded.value.length > 1];
  const mergeLabel = !merging ? 'Merge' : merging.number === number ? 'Keep apart' : `Take in ${merging.number}`;
  return (
    <li aria-label={`Company ${number}`} class={merging?.number === number ? 'merging' : ''}>
      <span class="company-number">{number}</span>
      <Icon path={pieceIcon(members[0].type)} />
      <div class="company-name text-field">
        <input
          type="text"
          aria-label={`Name of company ${number}`}
          maxLength={COMPANY_NAME_LENGTH}
          placeholder={capitalised(groupPlural(members))}
          value={typed.value ?? company.name ?? ''}
          onInput={({ currentTarget: { value } }) => {
            typed.value = value;
            rename(value, '');
          }}
          onBlur={() => Object.assign(typed, { value: null })}
        />
        <small class="break-words">{countedKinds(members)}</small>
      </div>
      <div class="company-buttons">
        <button type="button" class="slim" onClick={suggest}>
          Pick a name
        </button>
        <button
          type="button"
          class="slim"
          aria-disabled={!canSplit}
          onClick={() => canSplit && onChange(splitCompany(view, all, company), `Company ${number} is split in two.`)}
        >
          Split
        </button>
        <button
          type="button"
          class={merging && merging.number !== number ? 'slim primary' : 'slim'}
          aria-disabled={!canMerge}
          onClick={() => canMerge && onMerge()}
        >
          {mergeLabel}
        </button>
      </div>
    </li>
  );
}

export function CompaniesDialog({ battle, input, onClose }: BattleProps & { onClose(): void }): JSX.Element {
  const [{ companies, selection }, view] = [input, battle.view.value];
  const [mergingNumber, news] = [useSignal<number | null>(null), useSignal('')];
  const merging = companies.all.value.find(({ number }) => number === mergingNumber.value);
  const change = (changed: readonly Company[], what: string): void => {
    companies.set(changed);
    mergingNumber.value = null;
    news.value = what;
  };
  const merge = (company: Company): void => {
    if (merging && merging.number !== company.number) {
      change(
        mergeCompanies(companies.all.value, merging, company),
        `Company ${merging.number} has joined company ${company.number}.`,
      );
      return;
    }
    mergingNumber.value = merging ? null : company.number;
    news.value = merging ? '' : `Choose the company that takes in company ${company.number}.`;
  };
  const [selected, already] = [selection.pieces.value, companies.selected.value?.company];
  const canForm = selected.length > 0 && !already;
  const form = (): void =>
    change(
      formCompany(
        view,
        companies.all.value,
        selected.map(({ id }) => id),
      ),
      'They are a company.',
    );
  return (
    <Dialog title="Companies" kind="companies" onClose={onClose}>
      <div class="new-company">
        <button type="button" aria-disabled={!canForm} autofocus={canForm} onClick={() => canForm && form()}>
          Make a company
        </button>
        <p class="break-words">
          {selected.length === 0 && 'Select any pieces on the board first, to make a company of them.'}
          {canForm && `Of those selected: ${countedKinds(selected)}.`}
          {already && `Those selected are company ${already.number}.`}
        </p>
      </div>
      <ul>
        {companies.fielded.value.map(({ company }) => (
          <CompanyRow
            key={company.number}
            {...{ battle, input, company, merging }}
            onMerge={() => merge(company)}
            onChange={change}
          />
        ))}
      </ul>
      <p role="status">{news.value || 'A company’s number, or its row in the roster, selects it.'}</p>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}
