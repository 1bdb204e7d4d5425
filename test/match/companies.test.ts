import { expect, test } from 'vitest';
import {
  formCompany,
  membersOf,
  mergeCompanies,
  renameCompany,
  splitCompany,
  withEveryoneEnrolled,
} from '../../src/match/companies';
import { readSaveFile } from '../../src/storage/saves/read-save-file';
import { writeSaveFile } from '../../src/storage/saves/write-save-file';
import { arrange, HOTSEAT, matchOf } from '../support/match';
import { at, levelFrom } from '../support/test-battle';

const FIELD = `
  K.F.................
  ..F................f
  A.F................a
  ..F.................`;

const newMatch = (more) => matchOf(levelFrom(FIELD, more), HOTSEAT);
const companiesOf = ({ view, history }) => withEveryoneEnrolled(view, history.companies[view.side]);
const set = (match, companies) => match.history.setCompanies(match.side, companies);
const listed = (match, companies = companiesOf(match)) =>
  companies
    .map((company) => [company.number, company.name, ...membersOf(match.view, company).map(({ id }) => id)])
    .filter(({ length }) => length > 2);

test('each kind begins as a company, and keeps its number when another is wiped out', () => {
  const match = newMatch();
  expect(listed(match)).toEqual([
    [1, null, 0],
    [2, null, 1, 2, 4, 5],
    [3, null, 3],
  ]);
  match.order([3], { kind: 'hold' });
  arrange(match, ({ pieces }) => void pieces.shift());
  expect(listed(match)).toEqual([
    [2, null, 1, 2, 4, 5],
    [3, null, 3],
  ]);
});

test('a company is split by where its men stand, made of a selection, and merged', () => {
  const match = newMatch();
  const split = splitCompany(match.view, companiesOf(match), companiesOf(match)[1]);
  expect(listed(match, split).slice(1)).toEqual([
    [2, null, 1, 2],
    [3, null, 3],
    [4, null, 4, 5],
  ]);
  const formed = formCompany(match.view, split, [0, 1]);
  expect(listed(match, formed)).toEqual([
    [1, null, 0, 1],
    [2, null, 2],
    [3, null, 3],
    [4, null, 4, 5],
  ]);
  const named = renameCompany(formed, formed[3], 'South');
  expect(listed(match, mergeCompanies(named, named[3], named[1]))).toEqual([
    [1, null, 0, 1],
    [2, 'South', 2, 4, 5],
    [3, null, 3],
  ]);
});

test('a name is one short line of text, or none', () => {
  const companies = companiesOf(newMatch());
  const named = (typed) => renameCompany(companies, companies[0], typed)[0].name;
  expect(['  <b>Left\n\twing ', ' \u0000 ', '🐎'.repeat(30)].map(named)).toEqual([
    '<b>Left wing',
    null,
    '🐎'.repeat(24),
  ]);
});

test('newcomers join an unnamed company of their own kind, or else make one', () => {
  const match = newMatch({ attackers: [at('footman', 5, 0), at('pikeman', 5, 1)] });
  const before = [
    { number: 1, name: 'Guard', members: [1, 2] },
    { number: 2, name: null, members: [0, 3, 4] },
    { number: 4, name: null, members: [5] },
  ];
  expect(listed(match, withEveryoneEnrolled(match.view, before)).slice(2)).toEqual([
    [3, null, 7],
    [4, null, 5, 6],
  ]);
});

test('companies outlast Undo and a save, and the other side has only its own', async () => {
  const match = newMatch();
  match.order([0], { kind: 'march', to: { x: 1, y: 0, z: 0 } });
  set(match, renameCompany(companiesOf(match), companiesOf(match)[0], 'Sir Odo'));
  match.undo();
  expect([match.view.pieces[0].x, listed(match)[0], match.canRedo]).toEqual([0, [1, 'Sir Odo', 0], true]);
  match.endTurn();
  expect(listed(match)).toEqual([
    [1, null, 6],
    [2, null, 7],
  ]);
  const { history } = await readSaveFile(await writeSaveFile(match.history));
  expect(history.companies).toEqual(match.history.companies);
});

test('a save whose companies make no sense opens with the usual ones', async () => {
  const match = newMatch();
  set(match, [{ number: 1, name: 'x'.repeat(500), members: [0] }]);
  const { history, warning } = await readSaveFile(await writeSaveFile(match.history));
  expect([history.companies.attacker, warning]).toEqual([[], undefined]);
});

test('a man whose kind changes leaves the company of his old kind, unless the player has named it', () => {
  const match = newMatch();
  const usual = companiesOf(match);
  arrange(match, ({ pieces }) => Object.assign(pieces[1], { type: 'archer' }));
  const numberOfHis = (companies) =>
    withEveryoneEnrolled(match.view, companies).find(({ members }) => members.includes(1)).number;
  expect([usual, renameCompany(usual, usual[1], 'Van')].map(numberOfHis)).toEqual([3, 2]);
});
