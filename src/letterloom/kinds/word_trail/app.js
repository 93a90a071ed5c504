// The word trail in the app: its card, its preview, and what a player may choose.

import { t } from "../../render/player/language.js";
import { play } from "./player.js";

export { play };

/** What the front page says of it. */
export const card = () => ({ title: t("Word trail"), blurb: "", links: { "word-trail": t("Word trail") } });
export const picture = () => [];
/** The grid. @param {{puzzle: {grid: string[][]}}} game */
export const preview = (game) => [play(game)];
export const settings = () => [];
