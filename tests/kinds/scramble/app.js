import { tiles } from "../../render/player/tiles.js";

export { play } from "./player.js";

export const blurb = "Put the letters in order.";
export const links = { scramble: "Unscramble" };
export const picture = () => [tiles("tac")];
export const preview = ({ puzzle }, isSolved) => [tiles(isSolved ? puzzle.answer : puzzle.letters)];
export const settings = () => [];
