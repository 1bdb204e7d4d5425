import laurels from 'game-icon:laurels-trophy';
import type { JSX } from 'preact';
import { meets } from '../../forge/medals';
import type { Siege } from '../../level/campaign/read-campaign';
import { counts, figuresAt } from '../../play/campaign/spoils';
import type { Chronicle } from '../../play/record/chronicle';
import { RANKS } from '../../rules/veterans';
import { goldPieces } from '../../rules/words';
import type { Table } from '../battle/table';
import { Fold } from '../fold';
import { prose } from '../prose';
import type { Exits } from '../sitting/sitting';
import { careers } from './careers';
import { Medals } from './medals';

/** The goals during a battle. What has become of the enemy's engines may be hidden, so that one is never shown as settled. */
function Goals({ siege, table }: { siege: Siege; table: Table }): JSX.Element {
  const figures = figuresAt(table.chronicle, siege.level.playAs, table.at.value);
  return (
    <>
      <Fold name="Goals" icon={laurels} />
      <section class="panel goals" aria-label="Goals">
        <Medals
          goals={siege.medals}
          figures={figures}
          only={(medal) => medal !== 'victory'}
          stateOf={(medal) => (medal === 'wrecks' || meets(siege.medals, figures, medal) ? '' : 'missed')}
        />
      </section>
    </>
  );
}

function Epilogue({ siege, chronicle }: { siege: Siege; chronicle: Chronicle }): JSX.Element {
  const noted = careers.spoils.value;
  const { playAs } = siege.level;
  if (chronicle.position.state.result?.winner !== playAs)
    return <p class="spoils">A defeat costs the company nothing: its gold and its veterans are as they were.</p>;
  if (noted?.chronicle !== chronicle) return <p class="spoils" />;
  const { medals, pay, promoted, fallen } = noted.spoils;
  const news = [
    pay > 0 && `You are paid ${goldPieces(pay)}.`,
    ...promoted.map(
      ({ name, rank }) =>
        `${name} ${rank > 1 ? 'is now' : 'has made a name as'} a ${RANKS[rank - 1].name} crew leader.`,
    ),
    ...fallen.map(({ name }) => `${name} has fallen.`),
    careers.fault.value,
  ];
  return (
    <div class="spoils">
      <Medals
        goals={siege.medals}
        figures={figuresAt(chronicle, playAs)}
        stateOf={(medal) => (medals.includes(medal) ? 'won' : 'missed')}
      />
      <div>
        {siege.after && <p class="story">{siege.after}</p>}
        <p class="news">{prose(news)}</p>
      </div>
    </div>
  );
}

/** What a battle gains from being a siege of a campaign, if it is one that counts. */
export async function campaignExits(
  chronicle: Chronicle,
  toMap: () => void,
  toBattle: (text: string) => void,
): Promise<Partial<Exits>> {
  await careers.refresh();
  const place = careers.placeOf(chronicle);
  if (!place || !counts(chronicle, place.siege.level.playAs)) return {};
  const { siege, career } = place;
  const onChoose = (): void => void careers.takeUp(career).then(toMap);
  return {
    onward: 'Back to the map',
    Aside: ({ table }) => <Goals siege={siege} table={table} />,
    Epilogue: () => <Epilogue siege={siege} chronicle={chronicle} />,
    onEnd: () => void careers.note(chronicle),
    onRetry: () => void careers.begin(career, siege).then(toBattle),
    onChoose,
    onLeave: onChoose,
  };
}
