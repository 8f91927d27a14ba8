import { t as InputError } from "./input.js";
import { n as outline } from "./outline.js";
import { r as condenseLog } from "./log.js";
import { t as estimateTokens } from "./tokens.js";
import { r as compressVoiceText } from "./voice.js";
export { InputError, compressVoiceText, condenseLog, estimateTokens, outline };
