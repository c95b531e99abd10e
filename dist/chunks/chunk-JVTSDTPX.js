'use strict';
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  findShapes: () => findShapes,
  hasGeneratedPart: () => hasGeneratedPart,
  hideShapes: () => hideShapes,
  isExampleLogin: () => isExampleLogin,
  isExampleUrl: () => isExampleUrl,
  isMadeUp: () => isMadeUp,
  isMadeUpToken: () => isMadeUpToken,
  isPhrase: () => isPhrase,
  isPlaceholder: () => isPlaceholder,
  isWholeKey: () => isWholeKey,
  isWord: () => isWord,
  keyLines: () => keyLines,
  loginsIn: () => loginsIn,
  mayBeChosen: () => mayBeChosen,
  unescaped: () => unescaped
});
module.exports = __toCommonJS(stdin_exports);
var MARKERS = `change dummy example fake insecure invalid mock placeholder redacted replace sample test todo unsafe
  wrong your`;
var STOCK = `${MARKERS} a access account admin an api app auth bar baz ci client data database db default demo dev
  development docker elastic empty foo for goes guest hello here hunter in is it jwt key local login mariadb me minio
  mongo mongodb must my mysql name new no none not null old only oracle other pass passw0rd passwd password p@ss
  p@ssw0rd p@ssword pg please postgres postgresql prod production put pw pwd qwerty rabbit rabbitmq real redis root
  s3cr3t s3cret scott secret secure some sql staging string strong super the this tiger to token top user value very
  with word world testing`;
var STOCK_PHRASE = new RegExp(`^(?:${STOCK.split(/\s+/).join("|")}|[-_. ])+\\d{0,2}$`, "i");
var MARKER = new RegExp(`^(?:${MARKERS.split(/\s+/).join("|")})(?:me|ing)?$`, "i");
var FOLLOWERS = `abcdfgiklmnprstuvy baceilorsu cacehiklorstuy dadeilorsu eabcdefghilmnpqrstuvwxy faefilortuy
  gaeghilnorsu haeimortu iabcdefgklmnoprstvxz jaeou kaeis ladeilopstuvy mabeimopsu nacdefgiklmnopstuvy
  oabcdefgiklmnoprstuvw paehiloprstu qu rabcdefgiklmnoprstuvy sacefhiklopstuwy tacehilorstuwy uabcdegilmnprst vaeio
  waehinors xceipt yinops zaei`.split(/\s+/);
var WORD = new RegExp(
  `^(?!.*(?:[^aeiouy]{5}|[aeiou]{4}))(?=.*[aeiouy])(?=.{3,14}$)(?:${FOLLOWERS.map(
    (letters) => `${letters.charAt(0)}(?=[${letters.slice(1)}]|$)`
  ).join("|")})+$`,
  "i"
);
var PIECES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
var NAME = String.raw`(?:[A-Z][A-Z\d_]*|[a-z][a-z_]*)`;
var REFERENCE = new RegExp(
  String.raw`^(?:\$${NAME}|%${NAME}%|%[svd]|%\(\w+\)s|\$\{[\w.]+\}|[$#]?\{\{[^{}"']*\}\}|#\{[\w.]+\}|\$\([a-z_A-Z]+\)|\{\d?\})$`
);
var BRACKETED = /^[<[{]([\w. -]+)[>\]}]$/;
function withoutFiller(text, shortest) {
  const step = (at) => text[at - 1] === "9" && text[at] === "0" ? 1 : text.charCodeAt(at) - text.charCodeAt(at - 1);
  let rest = "";
  for (let start = 0, end = 1; start < text.length; end = start + 1) {
    const stride = step(end);
    while ((stride === 0 || stride === 1) && step(end) === stride) end++;
    const isFiller = end - start >= shortest;
    rest += isFiller ? " " : text.charAt(start);
    start = isFiller ? end : start + 1;
  }
  return rest;
}
var isStock = (text) => text.length <= 64 && STOCK_PHRASE.test(text);
var piecesOf = (text) => text.match(PIECES) ?? [];
var isWordy = (piece) => WORD.test(piece) || piece.length > 1 && isStock(piece);
var isWord = (text) => /^(?:[A-Z]?[a-z]+|[A-Z]+)$/.test(text) && WORD.test(text);
function isPhrase(text) {
  const isSmall = (piece) => /^(?:\d{1,4}|[a-zA-Z]{1,3})$/.test(piece);
  return text.split(/[-_.,:/@ ]+/).every((part) => part === "" || isSmall(part) || isStock(part) || isWords(part.replace(/\d{1,3}$/, "")));
}
function isWords(part) {
  const pieces = piecesOf(part);
  return pieces.length > 0 && pieces.join("") === part && pieces.every(isWordy);
}
function isPlaceholder(value) {
  if (REFERENCE.test(value) || isPhrase(BRACKETED.exec(value)?.[1] ?? "?")) return true;
  const rest = withoutFiller(value, 3).replace(/[!:@*]+$/, "");
  if (/^[-_.* ]*$/.test(rest) || isStock(rest) || isStock(value)) return true;
  return isPhrase(rest) && !/\d{3}/.test(rest) && piecesOf(value).some((piece) => MARKER.test(piece));
}
var mayBeChosen = (value) => /^(?=.{16})[a-z_-]+\d+$/i.test(value) && piecesOf(value).slice(0, -1).every((piece) => isStock(piece) && !MARKER.test(piece));
function isMadeUp(token) {
  const parts = token.split(/[^A-Za-z\d]/);
  const isChance = (piece) => /^[A-Z]+$/.test(piece) && !isStock(piece) && !parts.includes(piece);
  const unexplained = piecesOf(withoutFiller(token, 3)).filter((piece) => !isWordy(piece) || isChance(piece));
  return unexplained.join("").length <= Math.min(10, token.length / 3);
}
var isPlainlyMadeUp = (token) => isMadeUp(token) && (withoutFiller(token, 3) !== token || piecesOf(token).some((it) => it.length > 3 && isStock(it)));
var hasGeneratedPart = (text) => (text.match(/[A-Za-z\d+=]{12,}/g) ?? []).some((part) => !isMadeUp(part));
var TOKENS = [
  /sk-ant-[a-z]{3,8}\d\d-[\w-]{32,300}/,
  /sk-(?:proj|svcacct|admin|or-v1)-[\w-]{32,300}/,
  /gh[pousr]_[A-Za-z0-9]{36,255}/,
  /ghs_\d{1,12}_eyJ[\w.-]{40,2000}/,
  /github_pat_\w{50,255}/,
  /glpat-[\w-]{20,100}/,
  /(?:AKIA|ASIA)(?![A-Z0-9]{9}EXAMPLE)[A-Z0-9]{16}(?![A-Za-z0-9])/,
  /AIza[\w-]{35}(?![\w-])/,
  /ya29\.[\w-]{50,2000}/,
  /xox[abeprs]-\d[\w-]{20,200}/,
  /[sr]k_live_[A-Za-z0-9]{20,200}/,
  /npm_[A-Za-z0-9]{36}/,
  /pypi-AgE[\w-]{50,500}/,
  /hf_[A-Za-z]{34}(?![A-Za-z])/,
  /xai-[A-Za-z0-9]{60,120}/,
  /gsk_[A-Za-z0-9]{48,60}/,
  /AGE-SECRET-KEY-1[A-Z0-9]{58}/
];
var PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w\s+/=\\:,.-]{60,8000}?-----END [A-Z ]{0,30}-----/g;
var TOKEN = new RegExp(`(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]))(?:${TOKENS.map(({ source }) => source).join("|")})`, "g");
var SHAPES = new RegExp(`${TOKEN.source}|${PRIVATE_KEY.source}`, "g");
var keyLines = (key) => (key.replace(/\\+[nrt]/g, "\n").match(/[A-Za-z\d+/]{16,}/g) ?? []).filter((line) => !isMadeUp(line));
var isWholeKey = (key) => keyLines(key).join("").length >= (key.includes("...") ? 200 : 40);
var findTokens = (text) => (text.match(TOKEN) ?? []).filter((token) => !isPlainlyMadeUp(token));
var findKeys = (text) => (text.match(PRIVATE_KEY) ?? []).filter(isWholeKey);
var findShapes = (text) => [...findTokens(text), ...findKeys(text)];
var hideShapes = (text) => text.replace(SHAPES, "***");
function isMadeUpToken(value) {
  const rest = /^(?:[a-z]{2,4}\d{0,2}[-_]){1,3}(.{8,})$/.exec(value)?.[1];
  return rest !== void 0 && isPlaceholder(rest) || hideShapes(value) === "***" && isMadeUp(value);
}
var LOGIN = /(?<=:\/\/)([^\s/:]{0,256}):([^\s/@]{1,256}(?:@[^\s/@"'`,]{1,256}){0,4})@([\w.~%-]{0,256})/g;
var DOCUMENTATION_HOST = /(^|\.)example\.(com|org|net)$|\.(example|test|invalid)$|^(192\.0\.2|198\.51\.100|203\.0\.113)\.\d+$/i;
var LOCAL_HOST = /^[^.]*$|\.localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^host\.docker\.internal$/i;
var loginsIn = (text) => [...text.matchAll(LOGIN)].map(([all, user = "", password = "", host = ""]) => ({ text: all, user, password, host }));
var unescaped = (password) => password.replace(/%([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
function isExampleLogin({ user, password: written, host }) {
  const password = unescaped(user.includes("[") ? written.replace(/\]+$/, "") : written);
  if (hasGeneratedPart(user) && !isPhrase(user)) return false;
  if (isPlaceholder(password) || password === user && /^[a-z_-]+\d?$/.test(password)) return true;
  if (!DOCUMENTATION_HOST.test(host) && !LOCAL_HOST.test(host)) return false;
  if (/[a-z]{2}/.test(password) && isPlaceholder(password.replace(/[^\w@]/g, ""))) return true;
  if (DOCUMENTATION_HOST.test(host)) return isPhrase(password.replace(/(?<!\d)\d{0,4}[!?#$*]*$/, ""));
  return isWord(password) || isPhrase(password) && password.split(/[-_. ]/).length < 3 && !/^\d+$/.test(password);
}
function isExampleUrl(value) {
  const [, host, rest = ""] = /^[a-z][\w+.:-]*:\/\/(?:[^\s/]*@)?([\w.-]+)(\S*)$/i.exec(value) ?? [];
  if (host === void 0 || hasGeneratedPart(rest)) return false;
  if (!value.includes("@") && DOCUMENTATION_HOST.test(host)) return true;
  if (!isPhrase(rest.replace(/^:\d+/, "").replace(/[?=&]/g, "/"))) return false;
  return value.includes("@") ? loginsIn(value).some(isExampleLogin) : LOCAL_HOST.test(host);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  findShapes,
  hasGeneratedPart,
  hideShapes,
  isExampleLogin,
  isExampleUrl,
  isMadeUp,
  isMadeUpToken,
  isPhrase,
  isPlaceholder,
  isWholeKey,
  isWord,
  keyLines,
  loginsIn,
  mayBeChosen,
  unescaped
});
