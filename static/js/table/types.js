/** The socket's messages (docs/protocol.md), and what a game's table module provides. */

/** @typedef {{kind: string, min?: number, max?: number, [detail: string]: unknown}} Action */

/** @typedef {{kind: string, [detail: string]: any}} GameEvent */

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {number | null} seat
 * @property {string} name
 * @property {string} avatar
 * @property {string | null} frame
 * @property {string | null} title
 * @property {string | null} back
 * @property {string | null} profile
 * @property {number | null} rating
 * @property {boolean} bot
 * @property {number | null} [character] Picks a bot's style.
 * @property {boolean} guest
 * @property {boolean} away
 * @property {boolean} idle
 * @property {boolean} left
 * @property {boolean} wants_seat
 * @property {number | null} since The turn from which they have had their seat.
 * @property {number | null} claim
 * @property {number | null} place
 * @property {number | null} score
 * @property {boolean} sitting_out
 * @property {boolean} waits_for_blind
 * @property {number} buying
 * @property {boolean} straddles
 * @property {boolean} moved To another of the tournament's tables.
 */

/**
 * What a table is told of its tournament.
 * @typedef {object} Bulletin
 * @property {string} id
 * @property {string} url
 * @property {string} title
 * @property {number} table
 * @property {number} entered
 * @property {number} left
 * @property {number | null} break_after
 * @property {number | null} hands_left
 * @property {"break" | "players" | null} holding
 */

/** @typedef {{member: number, name: string, bought: number, chips: number, net: number}} LedgerRow */

/** @typedef {{id: number, member: number, name: string, text: string, turn: number, key: string}} ChatLine */

/**
 * @typedef {object} Reward
 * @property {number} coins
 * @property {boolean} capped
 * @property {true} [house_rules]
 * @property {{name: string, goal: string, gems: number}[]} honours
 * @property {{before: number, after: number, tier: string, held: boolean, weight: number, to_place?: number} | null} rating
 */

/** @typedef {{remarks: {text: string, points: string[]}[], before: number, total: number}} LessonProgress */

/**
 * @template [View=any]
 * @typedef {object} TableMessage
 * @property {number} version
 * @property {number} turn
 * @property {number} asides
 * @property {"waiting" | "playing" | "paused" | "finished" | "closed"} status
 * @property {string | null} end_reason
 * @property {string[]} can
 * @property {string} game
 * @property {import("../options/options.js").Options} options
 * @property {Member[]} members
 * @property {number} [headcount] How many there are, if `members` has room for only some.
 * @property {(Member & {until: number})[]} former
 * @property {number[] | null} sides
 * @property {number} you
 * @property {number | null} host
 * @property {number | null} owner
 * @property {boolean} locked
 * @property {boolean} listed
 * @property {number | null} seat
 * @property {number | null} actor
 * @property {number | null} waiting_for
 * @property {boolean} between_hands
 * @property {boolean} short_handed
 * @property {boolean} last_hand
 * @property {number[]} ready
 * @property {number[]} open_seats
 * @property {boolean} fills_seats
 * @property {{min: number, max: number, usual: number} | null} buy
 * @property {LedgerRow[] | null} ledger
 * @property {{ends_in: number, running: boolean} | null} level_clock
 * @property {{turn: number, commitments: string[]} | null} deal
 * @property {number | null} ends_in
 * @property {string} notice
 * @property {ChatLine[]} [chat]
 * @property {number} bank
 * @property {Reward | null} reward
 * @property {Action[]} legal
 * @property {View} view
 * @property {GameEvent[]} events
 * @property {{places: (number | null)[], scores: number[]} | null} result
 * @property {boolean} void
 * @property {string | null} next_game
 * @property {boolean} next_started
 * @property {LessonProgress | null} lesson
 * @property {Bulletin | null} tournament
 * @property {string | null} moved_to
 */

/** @typedef {(message: {type: string, [field: string]: unknown}) => boolean} Send */

/** @typedef {(seat: number) => string} Who A seat's name, or "You". */

/**
 * A line of the log. `[As]` in the text is drawn, and spoken, as that card.
 * @typedef {{text: string, style?: "heading" | "notable"}} Sentence
 */

/** @typedef {(event: GameEvent, turn: number) => Sentence | null} Describe */

/**
 * A part of the table in words, for a key and a button to read out. Cards are written as above.
 * @template [View=any]
 * @typedef {{key: string, name: string, read: (message: TableMessage<View>, who: Who) => string}} Reading
 */

/**
 * What to ask before a big move, of those who want to be asked or, if `always`, of everyone.
 * @typedef {{title: string, text: string, yes: string, always?: boolean}} Doubt
 */

/**
 * What the room lends a game.
 * @typedef {object} Room
 * @property {number} handLimit How many hands the game lasts at most, or 0 if it is not cut short.
 * @property {import("./scene/seat.js").Seat[]} seats
 * @property {import("./scene/seat.js").Seat | undefined} own The viewer's seat, unless they only watch.
 * @property {HTMLElement} scene
 * @property {HTMLElement} centre
 * @property {HTMLElement} controls
 * @property {(title: string, detail: string) => void} headline
 * @property {(action: Action, doubt?: Doubt) => void} play
 * @property {Send} [send] Only at a live table.
 * @property {(keys: string, does: string, target: import("../lib/shortcuts.js").Target) => void} shortcut
 * @property {Who} who
 */

/**
 * How the last hand ended, shown between hands. It stays for at least `seconds`, or else five.
 * @typedef {{title: string, details: string[], seconds?: number}} Outcome
 */

/**
 * Why a player with chips is not in this hand.
 * @typedef {object} Bench
 * @property {string} title
 * @property {string[]} details
 * @property {{text: string, pay: string, wait: string}} [dues] What coming back costs, and labels
 *   for paying it and for waiting instead.
 */

/**
 * @typedef {object} GameTable
 * @property {(message: TableMessage) => void} draw Shows the view and animates the events.
 * @property {(message: TableMessage) => void} offer Shows the controls for `legal`. Its `turn` leaves asides out.
 * @property {(message: TableMessage) => Outcome | null} outcome
 * @property {(message: TableMessage) => string} [whyIdle] Why the player may skip the rest of the hand.
 * @property {(message: TableMessage) => Bench | undefined} [bench]
 * @property {() => HTMLElement[]} homes Where the focus goes when what held it has gone.
 */

/**
 * What the shared screen shows round the level's clock.
 * @typedef {{name: string, stakes: string, notes: string[]}} LevelBoard
 */

/** @typedef {{turn: number, events: GameEvent[]}} FinishedHand Its `turn` is the deal's. */

/** @typedef {(title: string, hands: FinishedHand[], message: TableMessage, describe: Describe) => void} ShowHands */

/**
 * The exports of static/js/games/GAME/table.js.
 * @typedef {object} GameModule
 * @property {(room: Room) => GameTable} createTable
 * @property {boolean} [anticlockwise] Which way round the seats are drawn, in their order of play.
 * @property {(event: GameEvent, who: Who) => Sentence | null} describe
 * @property {(message: TableMessage) => LevelBoard} [levelBoard] Without it, the headline shows there.
 * @property {(score: number) => string} scoreText
 * @property {Reading[]} readings
 * @property {(message: TableMessage) => string} movesText What `legal` allows, as a sentence.
 * @property {(message: TableMessage, who: Who) => string | null} [remark] Said after a step's events.
 * @property {() => Promise<{showHands: ShowHands}>} [loadRecentHands]
 */
