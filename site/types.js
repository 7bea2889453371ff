// The shapes that cross the seam. py/chickenyard/scene.py and session/ say what each one means.

/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/** @typedef {[x: number, y: number, turn: number, scale: number, mirrored: boolean]} Place */
/** @typedef {{art?: string, text?: string, path?: string, at?: Place, kind?: string}} Layer */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} kind
 * @property {string} label
 * @property {Layer[]} face
 * @property {[number, number]} [size]
 * @property {Place} [at]
 * @property {Place} [tall_at]
 * @property {string} [refusal]
 * @property {number[]} [ranks]
 */

/**
 * @typedef {object} Offer
 * @property {string} action
 * @property {string} label
 * @property {string} [piece]
 * @property {string[]} [targets]
 * @property {string} [icon]
 */

/** @typedef {"tap" | "hit" | "miss" | "swoop" | "win"} Sound */

/**
 * @typedef {object} Cue
 * @property {"reveal" | "hop" | "leap" | "arrive" | "pulse"} motion
 * @property {string} piece
 * @property {Layer[]} [face]
 * @property {string} [source]
 * @property {Sound} [sound]
 */

/**
 * @typedef {object} Scene
 * @property {Box} bounds
 * @property {Piece[]} pieces
 * @property {{marks: [string, number][], label: string}[]} standings
 * @property {string} prompt
 * @property {Offer[]} offers
 * @property {Box} [tall_bounds]
 * @property {boolean} [movable]
 * @property {Piece[]} [hand]
 * @property {string[]} [hand_orders]
 * @property {Piece[]} [strip]
 * @property {{label: string, value: string}[]} [facts]
 * @property {string} [last_move]
 * @property {{title: string, pieces: Piece[]}[]} [shown_hands]
 * @property {{columns: string[], rows: string[][]}} [scoresheet]
 * @property {Cue[]} [cues]
 * @property {string} [announcement]
 */

/** @typedef {number | string | boolean} Value */
/** @typedef {Record<string, Value>} Options */
/** @typedef {{player: string, name: string}} Seat */
/** @typedef {{game: string, options: Options, seats: Seat[]}} Setup */

/**
 * Python's reply whenever there is a table to show.
 * @typedef {object} Table
 * @property {Scene} scene
 * @property {"your-move" | "busy" | "over"} state
 * @property {number} moves
 * @property {(Seat & {id: string, kind: string, face: Layer[]})[]} seats
 * @property {number[]} spotlight
 * @property {boolean} curtain
 * @property {"brief" | "short" | "long"} pause
 * @property {string} note
 * @property {number} revision
 * @property {string} save
 * @property {number | null} lifted
 * @property {string} card
 * @property {Setup} setup
 * @property {boolean} can_undo
 * @property {boolean} can_hint
 */

/**
 * Where a table comes from: one of the first four.
 * @typedef {object} Source
 * @property {Setup} [setup]
 * @property {string} [address]
 * @property {string} [text] a save or a link
 * @property {string} [file] the same, as base64 of a file's bytes
 * @property {boolean} [from_the_start]
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string[]} depends_on
 * @property {Record<string, string>} value_labels
 * @property {boolean} names_a_seat
 * @property {Record<string, [Value[] | {from: number, to: number}, Value | null]>} choices
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {string} tagline
 * @property {Layer[]} picture
 * @property {Options} settings
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string[]} bots
 * @property {string} default_bot
 * @property {{name: string, label: string, settings: Options}[]} presets
 * @property {Card[]} cards
 * @property {Option[]} options
 */

/** @typedef {{path: string, size: number, sha256: string}} Download */

/**
 * What the build puts in the page.
 * @typedef {object} Build
 * @property {string} base_url
 * @property {Record<string, Download>} downloads
 * @property {string} wheel_name
 * @property {object} catalog
 * @property {Game[]} catalog.games
 * @property {{name: string, face: Layer[]}[]} catalog.seats
 * @property {number} catalog.max_name_length
 * @property {number} catalog.max_save_size
 */

export {};
