import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { LAMPS } from '#games/goals';
import { lampsOf, standingIn } from '#runs/feats';
import { defaultMode } from '#runs/setup';
import { Demo } from '../../loop/demo';
import { progress } from '../../state/belongings';
import { Marquee, Picture } from '../../ui/art';
import { LampLight } from '../../ui/lamp';
import './cabinet.css';

interface CabinetProps {
  game: Game;
  isChosen: boolean;
  onChoose: () => void;
  onPlay: () => void;
}

/** A click chooses it. Pointing does not, since the way to the buttons crosses other cabinets. */
export function Cabinet({ game, isChosen, onChoose, onPlay }: CabinetProps): VNode {
  return (
    <button
      type="button"
      class="cabinet"
      style={{ '--accent': game.colour }}
      aria-label={game.name}
      aria-describedby={`lamps-${game.id}`}
      aria-current={isChosen}
      data-first={isChosen}
      tabIndex={isChosen ? 0 : -1}
      onClick={isChosen ? onPlay : onChoose}
    >
      <span class="cabinet-marquee">
        <Marquee game={game} />
      </span>
      <span class="cabinet-bezel">
        <span class="cabinet-screen">
          <Picture game={game} field="mode" value={defaultMode(game)} />
          {isChosen && <Demo game={game} />}
        </span>
      </span>
      <Deck />
      <Lamps game={game} />
      <Works />
    </button>
  );
}

/** The current player's three marks. */
function Lamps({ game }: { game: Game }): VNode {
  return (
    <span class="cabinet-lamps" id={`lamps-${game.id}`}>
      {lampsOf(game).map((feat, place) => {
        const { isEarned, isAssisted } = standingIn(progress.value.feats, game, feat);
        const state = isAssisted ? 'Lit, with assists' : isEarned ? 'Lit' : 'Not lit yet';
        return (
          <span key={feat.id} title={`${feat.asks} ${state}.`} data-lit={isEarned}>
            <LampLight lamp={LAMPS[place]} isLit={isEarned} isAssisted={isAssisted} />
            <small aria-hidden="true" data-caption={feat.name} />
            <span class="unseen">
              {feat.name}: {state}.
            </span>
          </span>
        );
      })}
    </span>
  );
}

/** The sloping control panel. */
function Deck(): VNode {
  return (
    <svg class="cabinet-deck" viewBox="0 0 216 34" aria-hidden="true">
      <path class="deck-top" d="M8 0h200l8 25H0z" />
      <path class="deck-edge" d="M0 25h216v6a3 3 0 0 1-3 3H3a3 3 0 0 1-3-3z" />
      <path class="deck-stripe" d="M4 29.5h208" />
      <ellipse class="deck-well" cx="56" cy="17" rx="13" ry="4.4" />
      <path class="deck-shaft" d="M56 17l-2-11" />
      <circle class="deck-lit" cx="53.6" cy="3" r="6.2" />
      <circle class="deck-glint" cx="51.6" cy="0.8" r="1.7" />
      {[124, 147, 170].map((x, place) => (
        <g key={x} transform={`translate(${x} ${place === 1 ? 11 : 15})`}>
          <ellipse class="deck-well" cy="1.6" rx="9" ry="4.2" />
          <ellipse class="deck-lit" rx="7" ry="3.2" />
          <ellipse class="deck-glint" cx="-2" cy="-1" rx="2.4" ry="0.7" />
        </g>
      ))}
    </svg>
  );
}

function Cog({ x, y, radius }: { x: number; y: number; radius: number }): VNode {
  const teeth = Math.round(radius * 0.75);
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r={radius} pathLength={teeth * 2} stroke-dasharray="1" stroke-width="4.5" />
      <circle r={radius - 2.6} />
      <circle r={radius / 4} />
      <path d={`M${2.6 - radius} 0H${radius - 2.6}M0 ${2.6 - radius}V${radius - 2.6}`} />
    </g>
  );
}

/** The machinery that shows through the glass. */
function Works(): VNode {
  return (
    <svg class="cabinet-works" viewBox="0 0 200 62" aria-hidden="true">
      <Cog x={32} y={32} radius={19} />
      <Cog x={63} y={19} radius={11} />
      <rect x="87" y="14" width="26" height="34" rx="3" />
      <path class="works-lit" d="M95 21v9M105 21v9" />
      <path d="M94 39h12M113 20h14l6-6h12M113 31h32M113 42h14l6 6h12M87 42H72l-6 6h-8" />
      <rect x="150" y="17" width="28" height="28" rx="2" />
      <path d="M157 12v5m7-5v5m7-5v5M157 45v5m7-5v5m7-5v5M178 24h6m-6 7h6m-6 7h6M145 31h5" />
      <path class="works-lit" d="M160 26l8 5-8 5z" />
      <circle cx="146.5" cy="14" r="1.6" />
      <circle cx="146.5" cy="48" r="1.6" />
    </svg>
  );
}
