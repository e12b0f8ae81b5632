// Plays a whole game with the JavaScript package. It follows the hints, prints what each move did, and saves and
// restores the game after the second move.

import { Game, Level } from "matchfall";

let game = Level.example("two-ponds").start(7);
for (let hint = game.hint(); hint; hint = game.hint()) {
  const events = game.play(hint.move);
  const cleared = events.flatMap((event) => (event.event === "clear" ? event.cells : []));
  console.log(`${hint.move} cleared ${cleared.length} tiles, and left ${game.state.goals.jelly} jelly`);
  if (game.state.moves_made === 2) game = Game.restore(game.save());
}
console.log(game.state.board.join("\n"));
console.log(`${game.state.status} with ${game.state.score} points`);
