// What the browser keeps. Where storage is full or forbidden, everything still plays and nothing is kept.

// A later form of what is stored takes a new number, so that neither version misreads the other.
const PREFIX = "letterloom.1.";
const GAMES_KEPT = 200;

/** What was kept under a name, if anything. @param {string} name @returns {unknown} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Keep a value under a name. @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch { /* played without saving */ }
}

/** A short name for a puzzle: the 64-bit FNV-1a hash of its JSON. @param {unknown} puzzle */
export function fingerprint(puzzle) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(puzzle))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** Each game's fingerprint and moves, the latest last. @returns {unknown[][]} */
function savedGames() {
  const games = recall("games");
  return Array.isArray(games) ? games.filter(Array.isArray) : [];
}

/** The moves made so far in a game. @param {string} id */
export function savedMoves(id) {
  return savedGames().find((game) => game[0] === id)?.slice(1).map(String) ?? [];
}

/** Keep a game's moves, forgetting the oldest games. @param {string} id @param {string[]} moves */
export function saveMoves(id, moves) {
  remember("games", [...savedGames().filter((game) => game[0] !== id), [id, ...moves]].slice(-GAMES_KEPT));
}
