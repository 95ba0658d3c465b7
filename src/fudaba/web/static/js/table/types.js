/**
 * @import { Action, Deck, Draft, Hinted, Outbound, Outcome, Recap, Update } from "../lib/protocol.js"
 * @import { Child, Tree } from "../lib/view.js"
 * @import { Play } from "./play.js"
 */

/**
 * What is fixed for one game. A new game, or another seat's view of it, needs a new table.
 *
 * @typedef {object} Setup
 * @property {string} game
 * @property {Deck} deck
 * @property {Record<string, any>} options Every house rule.
 * @property {readonly string[]} names By seat.
 * @property {number | null} seat Null for a watcher.
 * @property {boolean} [guided] Explain each step, for a first game.
 * @property {boolean} [together] Several people play at this screen, so the game's `together.js`
 *   gives the scene. With a `seat`, that person is looking at their secrets alone.
 * @property {boolean} [replay] Nobody is playing: nothing is asked of the viewer or covers the cards.
 * @property {(action: Action, waitId: number, sure?: boolean) => Promise<boolean>} [act] Sends a move.
 *   It resolves to whether it was made, and never rejects: the page shows refusals and cautions.
 * @property {(question: Omit<Draft, "id"> | Omit<Recap, "id">) => Promise<Outbound | null>} [consult]
 *   Asks the game's referee. Nothing is shown of a refusal.
 * @property {() => Promise<Hinted | undefined>} [hint] Asks what a strong player would do, and why.
 * @property {typeof import("./shell.js").Shell} [Shell] Draws round the scene, in the usual one's place.
 * @property {() => void} [begin] The player has read the introduction.
 */

/**
 * The server's `Update`. Its events are animated, so leave them out to jump. `hands` are everyone's
 * cards, for a replay with all hands open. A replay's last frame has the referee's `account`.
 *
 * @template [View=any]
 * @typedef {Omit<Update, "type" | "ack" | "view"> & { view: View, hands?: number[][],
 *   people?: Person[], account?: any }} Frame
 */

/**
 * One of those who play together at this screen. Everyone can see it, so draw no secret of theirs.
 *
 * @typedef {object} Person
 * @property {number} seat
 * @property {Frame} frame
 * @property {Setup["act"]} act
 * @property {Setup["consult"]} consult
 * @property {() => void} look Brings up the cover that they lift to look alone.
 */

/**
 * What the room knows about the seats.
 *
 * @typedef {object} Roster
 * @property {{ bot?: string | null, program?: boolean, character?: string | false | null, away?: boolean,
 *   offline?: boolean }[]} seats `bot` is a level. A bot stands in for someone who is away.
 * @property {boolean} paused
 * @property {boolean} [held] The game waits for `Setup.begin`.
 * @property {boolean} hints Whether `Setup.hint` may be asked.
 * @property {string | null} [replay] The finished game's key.
 * @property {WithScreen | false | null} [withScreen] While a screen shows the table.
 * @property {Child} [resultActions] The page's buttons, which the result shows at its foot.
 *
 * @typedef {object} WithScreen What lets this table be just the hand.
 * @property {(isOn: boolean) => Tree} toggle
 * @property {(size: Size, share: number) => Size} enlarged
 * @property {(props: { scene: Scene }) => Tree} Arena
 *
 * @typedef {Record<"width" | "perRow" | "step" | "span" | "top" | "height", number>} Layout
 * @typedef {ReturnType<typeof import("./table.js").measure> & { layOut?: (count: number) => Layout }} Size
 *   It has a `layOut` of its own where the table is just the hand.
 *
 * @typedef {object} Table
 * @property {(frame: Frame) => void} show It may be called at once, before `ready`.
 * @property {(roster: Roster) => void} showRoster
 * @property {Promise<void>} ready Resolves once the game's module, styles and texts have loaded.
 * @property {() => void} destroy
 */

/**
 * What `games/GAME/web/table.js` exports. It has `table.css` and the topic `GAME_table` beside it.
 *
 * @typedef {object} GameTable
 * @property {(play: Play) => Scene} useScene A hook, so it may keep what the player has chosen.
 * @property {(play: Play, before?: Frame) => Choreography} choreograph Once a frame is drawn.
 * @property {(play: Play, outcome: Outcome) => Reckoning} reckon
 * @property {(play: Play) => Tree[]} faces Cards to fetch ahead of play.
 * @property {{ hand?: number }} [withScreen] The game has `screen.css`, for a screen on the table.
 *   With `hand`, it can be played from the hand alone, which may take that share of the phone.
 * @property {(finish: Finish) => unknown} [finished] Adds to the device's ledgers when a match that
 *   was played here ends. A reload calls it again, so enter things under ids made from `id`.
 *
 * @typedef {object} Finish
 * @property {string} id
 * @property {import("../lib/matches.js").Match} match
 * @property {any} view The last one.
 * @property {Deck} deck
 * @property {number[]} seats Those that were played on this device.
 *
 * @typedef {object} Scene
 * @property {Child} centre It may size itself by the CSS variables `--room-w` and `--room-h`.
 * @property {Child} [facts] The phase, the direction, the pot: whatever must always be in sight.
 * @property {(seat: number) => Child} [seat] What lies before a player. With it, the table seats
 *   everyone round the centre.
 * @property {Child} [controls]
 * @property {Child} [hand]
 * @property {Child} [aside] What of the controls is news to everyone, for a screen to show.
 * @property {Child} [own] What of the centre no screen shows, so that it stays with the hand.
 * @property {Child} [dialog]
 * @property {string | false} [prompt] In place of the usual words for this wait: `GAME_table-you-WAIT`
 *   says what to do to those who are awaited, and `GAME-wait-WAIT` what is happening to the rest.
 * @property {string | false} [tip] What a guided game explains now.
 * @property {(action: Action) => void} [follow] Prepares the controls for a hinted action.
 *
 * @typedef {Record<string, (args: any) => void>} Choreography By event code.
 *
 * @typedef {object} Reckoning How a result came about.
 * @property {(seat: number) => string} score
 * @property {(seat: number) => Child} [detail]
 * @property {Child} [summary]
 */

export {};
