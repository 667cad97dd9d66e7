/** Tells a screen reader what has changed from one scene to the next. */

import type { GameScene, Scene } from "../engine/types";
import { byId, make } from "./dom";

/** Announces the move that was made, what is held, and the messages that are new. */
export function announce(scene: Scene, previous: Scene | undefined): void {
  const haveCardsChanged = scene.revision !== previous?.revision;
  const alreadySaid = previous ? spokenSentences(previous) : [];
  const news = spokenSentences(scene).filter((sentence) => !alreadySaid.includes(sentence));
  if (previous?.game?.held && !scene.game?.held && !haveCardsChanged) news.push("Put back.");
  if (scene.game && haveCardsChanged) {
    // A lesson's messages say which position is on show.
    const isSameLesson = scene.isInLesson && scene.game.title === previous?.game?.title;
    const change = isSameLesson ? null : describeChange(scene.game, previous?.game ?? null);
    if (change) news.unshift(change);
  }
  if (haveCardsChanged || news.length > 0) {
    byId("announcer").replaceChildren(make("span", "", news.join(" ")));
  }
}

/** A scene's messages and what is held in it, as they are said. */
function spokenSentences({ messages, game }: Scene): string[] {
  const sentences = messages.map(({ sentence }) => sentence.spoken);
  if (game?.holding) sentences.push(game.holding);
  return sentences;
}

/** Why the cards have changed: another game, an undo or a move. */
function describeChange(game: GameScene, previous: GameScene | null): string | null {
  const isSameGame = game.title === previous?.title && game.deal === previous.deal;
  if (!isSameGame) return game.deal ? `${game.title}, ${game.deal}.` : `${game.title}.`;
  if (game.moves < previous.moves) return `Taken back to move ${game.moves}.`;
  return game.moves > previous.moves ? game.lastMove : null;
}
