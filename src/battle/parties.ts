import { gateSquares, wingBox } from '../grid/board';
import { centreOf, meanOf, type Square } from '../grid/square';
import type { Work } from '../grid/works';
import { engineRow } from '../rules/kinds';
import { defencesOf } from './defences';
import type { Party } from './event';
import { partyOf } from './pieces';
import type { Field } from './state';
import { manRow, type Victim, workById } from './victim';

type Ground = Pick<Field, 'board'>;

function standing({ board }: Ground, name: string, at: Square, rise: number): Omit<Party, 'substance'> {
  return { name, at: { ...at, z: board.rows[Math.floor(at.y)][Math.floor(at.x)].ground + rise } };
}

function middleOf(squares: readonly Square[]): Square {
  return centreOf({ ...meanOf(squares), span: 1 });
}

/** Works are known to both sides, so this names a side but no piece. */
export function workParty(field: Ground, work: Work): Party {
  const { side } = work;
  if (work.kind === 'gangway') {
    const { head } = work.lanes[0];
    return {
      name: work.hooked ? 'corvus' : 'tower’s ramp',
      at: { ...middleOf([head]), z: head.z },
      side,
      substance: 'wood',
    };
  }
  const name = work.kind === 'barricade' ? 'barricade' : engineRow(work).name;
  return {
    ...standing(field, name, middleOf(work.squares), work.kind === 'ladder' ? 1.5 : 0.3),
    side,
    substance: 'wood',
  };
}

export function victimParty(field: Ground, victim: Victim): Party {
  const { board } = field;
  const structure = (name: string, at: Square, rise: number): Party => ({
    ...standing(field, name, at, rise),
    substance: defencesOf(field, victim).substance,
  });
  switch (victim.kind) {
    case 'soldier': {
      const party = partyOf(victim.soldier);
      return victim.steed ? { ...party, name: `${party.name}’s ${manRow(victim).name}` } : party;
    }
    case 'engine':
      return partyOf(victim.engine);
    case 'sail': {
      const { name, at, ...party } = partyOf(victim.engine);
      return { ...party, name: `${name}’s sail`, at: { ...at, z: at.z + 2 } };
    }
    case 'crewman': {
      const party = partyOf(victim.engine);
      return { ...party, name: `${party.name}’s ${manRow(victim).name}`, substance: 'flesh' };
    }
    case 'work': {
      const party = workParty(field, workById(field, victim.id) as Work);
      return victim.top ? { ...party, name: `${party.name}’s shod top`, substance: 'metal' } : party;
    }
    case 'cube': {
      const name = `${defencesOf(field, victim).fabric?.material.replace('-', ' ')} wall`;
      return structure(name, middleOf([victim.at]), victim.course + 0.5);
    }
    case 'gate':
      return structure(board.gates[victim.index].id, middleOf(gateSquares(board.gates[victim.index])), 1);
    case 'building': {
      const { id, wings } = board.buildings[victim.index];
      return structure(id, centreOf(wingBox(wings[0])), 1.5);
    }
  }
}
