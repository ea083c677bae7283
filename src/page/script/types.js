// The data that the page is given. This file has only types, and is not part of the page.

/**
 * @typedef {object} PageData
 * @property {string} title
 * @property {string | null} language
 * @property {"game" | "worksheets" | "answers"} view
 * @property {boolean} lowerCase
 * @property {boolean} printsAtOnce
 * @property {boolean} offersAllDays
 * @property {boolean} isRightToLeft
 * @property {string} locale The language of the phrases.
 * @property {Record<string, string>} phrases From English into the page's language.
 * @property {Record<string, string>} folds How a typed letter or mark is compared, if not as its capital.
 * @property {Record<string, string>} finals How a letter is written at the end of a word, if not as on its tile.
 * @property {PuzzleData[]} puzzles
 */

/**
 * @typedef {object} Drawing
 * @property {number} columns
 * @property {(string | null)[]} tiles Row by row. A cell is an index into this, and a hole is null.
 * @property {[string, number][]} [corners] Each cell's mark and value, if letters have values.
 */

/**
 * @typedef {object} PuzzleData
 * @property {"boggle" | "word-search" | "strands"} kind
 * @property {Record<string, string>} roles For the key of an answer with a role, the name of its setting.
 * @property {string} heading
 * @property {boolean} isNamed Whether the heading is the setter's own.
 * @property {string} howTo
 * @property {string | null} closing
 * @property {boolean} isClaimed Whether the words to find are those that the setter hid.
 * @property {boolean} wordBank Whether the game lists the words to find.
 * @property {[string, string][]} clues An answer's key and its clue, in the order of their numbers.
 * @property {string | null} message What the unused tiles spell.
 * @property {Drawing} board
 * @property {[number, number][] | null} worth What each cell adds to a word and multiplies it by, if letters have values.
 * @property {number[]} lengthBonus By a word's length.
 * @property {string[]} keys Each tile as it is compared, with ? for any letter.
 * @property {number[][]} next Each cell's neighbours.
 * @property {boolean} reuse
 * @property {number} minLength
 * @property {string | null} date As in 2027-01-04, so that dates compare as text.
 * @property {number | null} seconds Of a timed round.
 * @property {Group[]} answers The words to find.
 * @property {Group[]} bonus
 */

/**
 * The words of one length and the same points. An entry is `spelling/path/other cells/key/other starts`, without the empty parts at its
 * end. Cells are in base 36. The other cells are those of the word's other paths, or * if it has too many
 * to list. The key is empty when it is the spelling in capitals.
 * @typedef {{ length: number, points: number, words: string[] }} Group
 */

/**
 * @typedef {object} Word
 * @property {string} spelling
 * @property {string} key
 * @property {number} length
 * @property {number} points
 * @property {number[]} path
 * @property {number[]} cells Every cell that the word could need.
 * @property {number[] | null} starts Every cell that it can start on, if that is known.
 */

/** @typedef {Omit<PuzzleData, "answers" | "bonus"> & Record<"answers" | "bonus", Word[]>} Puzzle */
